#include "terrain/ogre_ground.hpp"

#include "ogre_log.hpp"

#include "terrain/ogre_material.hpp"

#include <GL/gl.h>
#include <Ogre.h>
#include <OgreTerrainGroup.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <thread>

namespace bench {
namespace {

constexpr std::chrono::microseconds pause_while_loading{2000};
constexpr std::chrono::microseconds pause_while_sculpting{100};

/// Takes the results of OGRE's worker threads until the pages are ready, leaving the cores to them meanwhile.
void finish_pages(const std::vector<Ogre::Terrain*>& pages, std::chrono::microseconds pause) {
    const auto is_ready = [](const Ogre::Terrain* page) {
        return page->isLoaded() && !page->isDerivedDataUpdateInProgress();
    };
    while (!std::ranges::all_of(pages, is_ready)) {
        std::this_thread::sleep_for(pause);
        Ogre::Root::getSingleton().getWorkQueue()->processResponses();
    }
}

/// OGRE counts rows from the south. A `spot` is a column and such a row.
class OgreGround final : public GroundDrawing {
public:
    explicit OgreGround(const OgreLayout& layout) : layout_(layout), page_cells_(layout.page - 1) {
        eye_->attachObject(camera_);
    }

    ~OgreGround() override {
        group_.reset();
        for (const auto& [size, texture] : targets_) Ogre::TextureManager::getSingleton().remove(texture);
        targets_.clear();
        Ogre::Root::getSingleton().destroySceneManager(scene_);
    }

    void load(const GroundMap& map) override {
        cells_ = map.side - 1;
        group_ = std::make_unique<Ogre::TerrainGroup>(scene_, Ogre::Terrain::ALIGN_X_Z, Ogre::uint16(layout_.page),
                                                      float(page_cells_));
        const float offset = float(cells_ - page_cells_) / 2;
        group_->setOrigin({-offset, 0, offset});
        for (int y = 0; y < cells_ / page_cells_; ++y) {
            for (int x = 0; x < cells_ / page_cells_; ++x) define_page(map, {x, y});
        }
        group_->loadAllTerrains(false);
        const std::vector<Ogre::Terrain*> pages = all_pages();
        finish_pages(pages, pause_while_loading);
        // Asked for any earlier, a page's normals would be made again as its neighbours arrive.
        for (Ogre::Terrain* page : pages) page->_setNormalMapRequired(true);
        Ogre::TerrainGlobalOptions::getSingleton().getDefaultMaterialGenerator()->_markChanged();
        finish_pages(pages, pause_while_loading);
    }

    void unload() override { group_.reset(); }

    void dab(keel::ivec2 sample) override {
        std::vector<Ogre::Terrain*> touched;
        for (auto slots = group_->getTerrainIterator(); slots.hasMoreElements();) {
            const Ogre::TerrainGroup::TerrainSlot& slot = *slots.getNext();
            const keel::ivec2 center = to_spot(sample) - keel::ivec2(slot.x, slot.y) * page_cells_;
            if (raise(*slot.instance, center)) touched.push_back(slot.instance);
        }
        // The workers make level-of-detail data and normals while this thread fills the vertex buffers.
        for (Ogre::Terrain* page : touched) page->updateDerivedData(false);
        for (Ogre::Terrain* page : touched) page->updateGeometryWithoutNotifyNeighbours();
        finish_pages(touched, pause_while_sculpting);
    }

    float height(keel::ivec2 sample) const override {
        const keel::ivec2 page = glm::min(to_spot(sample), cells_ - 1) / page_cells_;
        const keel::ivec2 within = to_spot(sample) - page * page_cells_;
        return group_->getTerrain(page.x, page.y)->getHeightAtPoint(within.x, within.y);
    }

    size_t draw(const keel::View& view) override {
        aim(view);
        target_ = target_of_size(view.size());
        camera_->_notifyViewport(target_->getViewport(0));
        // Detail is chosen once a frame, and this is what counts frames.
        Ogre::Root::getSingleton()._fireFrameRenderingQueued();
        target_->update(false);
        glFinish();
        return target_->getStatistics().triangleCount;
    }

    keel::Image picture() override {
        keel::Image image(int(target_->getWidth()), int(target_->getHeight()));
        const Ogre::PixelBox box(target_->getWidth(), target_->getHeight(), 1, Ogre::PF_BYTE_RGBA,
                                 image.pixels().data());
        target_->copyContentsToMemory(box, box);
        return image;
    }

private:
    keel::ivec2 to_spot(keel::ivec2 sample) const { return {sample.x, cells_ - sample.y}; }

    std::vector<Ogre::Terrain*> all_pages() {
        std::vector<Ogre::Terrain*> pages;
        for (auto slots = group_->getTerrainIterator(); slots.hasMoreElements();)
            pages.push_back(slots.getNext()->instance);
        return pages;
    }

    void define_page(const GroundMap& map, keel::ivec2 page) {
        const auto side = size_t(layout_.page);
        Ogre::Terrain::ImportData data;
        data.minBatchSize = Ogre::uint16(layout_.smallest_batch);
        data.maxBatchSize = Ogre::uint16(layout_.largest_batch);
        data.layerList.resize(1);
        group_->defineTerrain(page.x, page.y, &data);

        // Filled in place, which saves a copy. OGRE frees it.
        Ogre::Terrain::ImportData& kept = *group_->getTerrainDefinition(page.x, page.y)->importData;
        kept.deleteInputData = true;
        kept.inputFloat = OGRE_ALLOC_T(float, side* side, Ogre::MEMCATEGORY_GEOMETRY);
        for (int row = 0; row < layout_.page; ++row) {
            const keel::ivec2 first = to_spot(page * page_cells_ + keel::ivec2(0, row));
            const float* source = &map.heights[size_t(first.y) * size_t(map.side) + size_t(first.x)];
            std::copy_n(source, side, kept.inputFloat + size_t(row) * side);
        }
    }

    /// Whether the dab reaches this page.
    bool raise(Ogre::Terrain& page, keel::ivec2 center) const {
        const keel::ivec2 low = glm::max(center - dab_radius, 0);
        const keel::ivec2 high = glm::min(center + dab_radius + 1, layout_.page);
        if (low.x >= high.x || low.y >= high.y) return false;
        for (int y = low.y; y < high.y; ++y) {
            float* row = page.getHeightData(0, y);
            for (int x = low.x; x < high.x; ++x) {
                const float distance = glm::length(keel::vec2(x - center.x, y - center.y));
                row[x] += dab_height * (1 - glm::smoothstep(0.0f, float(dab_radius), distance));
            }
        }
        page.dirtyRect({low.x, low.y, high.x, high.y});
        return true;
    }

    void aim(const keel::View& view) {
        const keel::quat turn = glm::quat_cast(keel::mat3(view.camera_matrix()));
        eye_->setPosition(view.eye().x, view.eye().y, view.eye().z);
        eye_->setOrientation(turn.w, turn.x, turn.y, turn.z);
        camera_->setFOVy(Ogre::Radian(view.lens().fov.radians()));
        camera_->setAspectRatio(view.aspect());
        camera_->setNearClipDistance(view.lens().near_plane);
        camera_->setFarClipDistance(view.lens().far_plane);
    }

    Ogre::RenderTarget* target_of_size(keel::ivec2 size) {
        Ogre::TexturePtr& texture = targets_[{size.x, size.y}];
        if (texture) return texture->getBuffer()->getRenderTarget();
        constexpr bool srgb = true;
        texture = Ogre::TextureManager::getSingleton().createManual(
            scene_->getName() + "/" + std::to_string(targets_.size()), Ogre::RGN_DEFAULT, Ogre::TEX_TYPE_2D,
            unsigned(size.x), unsigned(size.y), 0, Ogre::PF_BYTE_RGBA, Ogre::TU_RENDERTARGET, nullptr, srgb);
        Ogre::RenderTarget* target = texture->getBuffer()->getRenderTarget();
        const keel::Color background = ground_scene::background;
        target->addViewport(camera_)->setBackgroundColour(Ogre::ColourValue(background.r, background.g, background.b));
        return target;
    }

    OgreLayout layout_;
    int page_cells_;
    int cells_ = 0;
    Ogre::SceneManager* scene_ = Ogre::Root::getSingleton().createSceneManager();
    Ogre::Camera* camera_ = scene_->createCamera("eye");
    Ogre::SceneNode* eye_ = scene_->getRootSceneNode()->createChildSceneNode();
    std::map<std::pair<int, int>, Ogre::TexturePtr> targets_;
    Ogre::RenderTarget* target_ = nullptr;
    std::unique_ptr<Ogre::TerrainGroup> group_;
};

} // namespace

struct OgreEngine::State {
    SilentLog log;
    Ogre::Root root{"", "", ""};
    Ogre::TerrainGlobalOptions options;
};

OgreEngine::OgreEngine() : state_(std::make_unique<State>()) {
    Ogre::Root& root = state_->root;
    auto& queue = dynamic_cast<Ogre::DefaultWorkQueueBase&>(*root.getWorkQueue());
    queue.setWorkerThreadCount(std::max(std::thread::hardware_concurrency(), 1u));
    queue.setResponseProcessingTimeLimit(0);
    root.loadPlugin(OGRE_PLUGIN_FOLDER "/RenderSystem_GL3Plus");
    root.setRenderSystem(root.getAvailableRenderers().at(0));
    root.initialise(false);
    const Ogre::NameValuePairList hidden{{"hidden", "true"}};
    root.createRenderWindow("keel-bench", 1, 1, false, &hidden);

    state_->options.setDefaultMaterialGenerator(make_plain_material_generator());
    state_->options.setMaxPixelError(plain_look().pixel_error);
    state_->options.setLayerBlendMapSize(1);
}

OgreEngine::~OgreEngine() = default;

std::unique_ptr<GroundDrawing> OgreEngine::make_ground(const OgreLayout& layout) {
    return std::make_unique<OgreGround>(layout);
}

} // namespace bench
