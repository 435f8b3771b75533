#include "terrain/patch_horizon.hpp"

#include "terrain/made_terrain.hpp"

#include <gtest/gtest.h>

namespace keel::test {
namespace {

/// How many of some of the patch's samples a ray from the eye reaches.
int samples_in_sight(const Terrain& terrain, const Patch& patch, vec3 eye) {
    const Heightfield& field = *terrain.heightfield();
    int in_sight = 0;
    GridRect{{0, 0}, {9, 9}}.for_each([&](ivec2 at) {
        const ivec2 sample = glm::min(patch.origin + at * 2 * patch.step, field.tiles().cells());
        const vec2 plan(field.from_grid(sample));
        const vec3 point(plan.x, field.tiles().sample(sample), plan.y);
        if (!terrain.raycast({eye, point - eye}, 0.999f)) ++in_sight;
    });
    return in_sight;
}

TEST(PatchHorizon, DropsOnlyPatchesThatNoRayReaches) {
    const Terrain terrain =
        terrain_from({700, 531}, [](int x, int z) { return 40 * std::sin(x / 40.0) * std::cos(z / 50.0); }, {1, 2});
    const Heightfield& field = *terrain.heightfield();
    size_t dropped = 0;
    for (int step = 0; step < 12; ++step) {
        const auto angle = static_cast<float>(step);
        vec3 eye(200 * std::cos(angle), 0, 300 * std::sin(angle));
        eye.y = terrain.height_at(eye.x, eye.z).value_or(0) + 25;
        const View view = View::looking_at(eye, {0, 0, 0}, {640, 360});
        const GroundPlacement placement(field, mat4(1), eye);
        ASSERT_TRUE(sees_only_top(field, placement, view));
        std::vector<Patch> all;
        select_patches(field, placement, view, 0.2f, all);
        std::vector<Patch> kept = all;
        drop_hidden_patches(field, placement, kept);
        dropped += all.size() - kept.size();
        for (const Patch& patch : all) {
            if (std::ranges::find(kept, patch.origin, &Patch::origin) != kept.end()) continue;
            EXPECT_EQ(samples_in_sight(terrain, patch, eye), 0);
        }
    }
    EXPECT_GT(dropped, 100U);
}

TEST(PatchHorizon, UndersidesMayShowFromBelowOrBeyondTheRimOrThroughTheNearPlane) {
    const Terrain terrain = flat_terrain({65, 65});
    const auto only_top_from = [&](vec3 eye) {
        const View view = View::looking_at(eye, {1, 0, 1}, {64, 64}, {.near_plane = 1});
        return sees_only_top(*terrain.heightfield(), {*terrain.heightfield(), mat4(1), eye}, view);
    };
    EXPECT_TRUE(only_top_from({0, 5, 0}));
    EXPECT_FALSE(only_top_from({0, -5, 0}));
    EXPECT_FALSE(only_top_from({40, 5, 0}));
    EXPECT_FALSE(only_top_from({0, 0.2f, 0}));
}

} // namespace
} // namespace keel::test
