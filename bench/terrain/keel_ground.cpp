#include <keel/render/renderer.hpp>
#include <keel/scene/light.hpp>
#include <keel/scene/scene.hpp>
#include <keel/terrain/terrain.hpp>

#include "terrain/workload.hpp"

namespace bench {
namespace {

class KeelGround final : public GroundDrawing {
public:
    KeelGround() {
        scene_.environment().ambient = ground_scene::ambient;
        scene_.environment().background = ground_scene::background;
        scene_.add(keel::DirectionalLight{.direction = ground_scene::sun_direction, .shadows = false});
    }

    void load(const GroundMap& map) override {
        terrain_.emplace(keel::ivec2(map.side), map.heights);
        terrain_->set_look(plain_look());
        node_ = scene_.add(*terrain_);
    }

    void unload() override {
        if (!terrain_) return;
        node_.destroy();
        terrain_.reset();
        // The GPU's copy is freed a few frames after the last use.
        constexpr int frames_until_freed = 4;
        for (int frame = 0; frame < frames_until_freed; ++frame) draw(keel::View());
    }

    void dab(keel::ivec2 sample) override {
        const keel::vec2 place = sample - terrain_->samples() / 2;
        terrain_->dab({.radius = dab_radius, .strength = dab_height, .falloff = 1}, {place.x, 0, place.y});
    }

    float height(keel::ivec2 sample) const override { return terrain_->sample(sample.x, sample.y); }

    size_t draw(const keel::View& view) override {
        keel::build_frame_list(scene_, view, frame_);
        const size_t triangles = renderer_.draw(frame_).triangles;
        renderer_.wait();
        return triangles;
    }

    keel::Image picture() override { return renderer_.screenshot(); }

private:
    keel::Scene scene_;
    std::optional<keel::Terrain> terrain_;
    keel::Node node_;
    keel::FrameList frame_;
    keel::Renderer renderer_{{.antialiasing = false}}; // Already so on a software driver; OGRE draws without it too.
};

} // namespace

std::unique_ptr<GroundDrawing> make_keel_ground() {
    return std::make_unique<KeelGround>();
}

} // namespace bench
