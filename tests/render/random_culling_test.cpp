#include <keel/render/renderer.hpp>

#include "support/random_scene.hpp"
#include "support/rendering.hpp"
#include "support/simd_targets.hpp"

namespace keel::test {
namespace {

/// Adds specks that each show in the middle of one pixel, so that a cell which is wrongly covered loses one.
Node add_specks(RandomScene& world, const View& view) {
    constexpr int count = 1000;
    constexpr float size_in_pixels = 0.3f;
    const Mesh speck = box();
    const Node specks = world.scene.add();
    const float reach = glm::distance(view.eye(), world.center) + 3 * RandomScene::reach;
    for (int index = 0; index < count; ++index) {
        const vec2 pixel = glm::floor(world.random.point_in(Rect{vec2(0), view.size()})) + 0.5f;
        const float distance = world.random.range(1, reach);
        const vec3 place = view.ray_through(pixel).at(distance);
        const vec3 beside = view.ray_through(pixel + vec2(size_in_pixels, 0)).at(distance);
        specks.add(speck, {.shading = Shading::Unlit})
            .set_local_transform({place, no_rotation, vec3(glm::distance(place, beside))});
    }
    return specks;
}

/// Draws random scenes with culling and without, and requires the same pixels.
class CullingComparison {
public:
    explicit CullingComparison(bool antialiasing) : renderer_({.antialiasing = antialiasing}) {}

    /// Each scene is seen in several frames, between which it changes. Half of the frames keep the last one's view.
    void check_scenes(uint32_t first_seed, uint32_t count, const RandomSceneOptions& options, int most_pixels = 160) {
        constexpr int frames = 3;
        // For a longer search than the suite has time for.
        const char* rounds = std::getenv("KEEL_TEST_ROUNDS");
        if (rounds != nullptr) count *= static_cast<uint32_t>(std::stoi(rounds));
        for (uint32_t seed = first_seed; seed < first_seed + count; ++seed) {
            RandomScene world(seed, options);
            View view = world.view(most_pixels);
            for (int frame = 0; frame < frames; ++frame) {
                const float blend = world.random.chance(0.3f) ? world.random.range(0, 1) : 1;
                const Node specks = seed % 2 == 0 ? add_specks(world, view) : Node();
                EXPECT_EQ(count_changed_pixels(world.scene, view, blend), 0U) << "seed " << seed << ", frame " << frame;
                if (specks) specks.destroy();
                world.step();
                if (world.random.chance(0.5f)) view = world.view(most_pixels);
            }
        }
    }

    /// Of what was in the frustum.
    double share_hidden() const {
        return static_cast<double>(total_.occlusion_culled) /
               static_cast<double>(total_.occlusion_culled + total_.drawn);
    }

private:
    size_t count_changed_pixels(const Scene& scene, const View& view, float blend) {
        const Image whole = renderer_.render(scene, view, {.blend = blend, .culling = false});
        // A kept list may have backed off from occlusion culling, which a new one has not.
        if (++frames_ % 4 == 0) frame_ = {};
        build_frame_list(scene, view, frame_, {.blend = blend});
        total_ += renderer_.draw(frame_).culling;
        const Image culled = renderer_.screenshot();
        size_t changed = 0;
        for (size_t i = 0; i < whole.pixels().size(); ++i) changed += whole.pixels()[i] == culled.pixels()[i] ? 0 : 1;
        return changed;
    }

    Renderer renderer_;
    FrameList frame_;
    int frames_ = 0;
    CullStats total_;
};

TEST(RandomCulling, MeshesHidePlentyAndChangeNoPixel) {
    CullingComparison comparison(false);
    comparison.check_scenes(0, 120, {.terrain_chance = 0});
    EXPECT_GT(comparison.share_hidden(), 0.15);
}

TEST(RandomCulling, TerrainHidesPlentyAndChangesNoPixel) {
    CullingComparison comparison(false);
    comparison.check_scenes(100'000, 70, {.most_occluders = 0, .terrain_chance = 1});
    EXPECT_GT(comparison.share_hidden(), 0.1);
}

TEST(RandomCulling, NoSampleChangesWithAntialiasing) {
    CullingComparison comparison(true);
    comparison.check_scenes(200'000, 20, {});
    EXPECT_GT(comparison.share_hidden(), 0.1);
}

TEST(RandomCulling, NoPixelChangesWhenACellIsSeveralPixels) {
    CullingComparison comparison(false);
    comparison.check_scenes(300'000, 5, {.props = 3000}, 1100);
    EXPECT_GT(comparison.share_hidden(), 0.2);
}

TEST(RandomCulling, NoPixelChangesOnAnySimdTarget) {
    CullingComparison comparison(false);
    on_every_simd_target([&] { comparison.check_scenes(400'000, 4, {}); });
    EXPECT_GT(comparison.share_hidden(), 0.1);
}

} // namespace
} // namespace keel::test
