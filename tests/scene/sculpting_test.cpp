#include "support/errors.hpp"
#include "terrain/made_terrain.hpp"

#include <keel/scene/scene.hpp>
#include <keel/scene/sculpting.hpp>

namespace keel::test {
namespace {

TEST(SceneSculpting, LengthsAreInTheWorldUnderAnyTransform) {
    for (const Angle pitch : {0_deg, 25_deg}) {
        Scene scene;
        const Node ground = scene.add(flat_terrain({201, 201}));
        ground.set_local_position({500, 40, -70}).set_local_scale({-0.25f, 3, 0.5f});
        ground.set_local_rotation({.yaw = 30_deg, .pitch = pitch});
        const vec3 up = *scene.ground_normal(500, -70);
        EXPECT_NEAR(scene.ground_slope(500, -70)->degrees(), pitch.degrees(), 1e-3);

        const vec3 center = ground.world_position();
        dab(ground, {.radius = 12, .strength = 6}, center);
        stroke(ground, {.radius = 12, .strength = 4}, center, 0.5f);
        const vec3 across = glm::normalize(glm::cross(up, vec3(0, 0, 1)));
        for (const vec3 outward : {across, -across, glm::cross(across, up)}) {
            const auto rise_at = [&](float distance) {
                return 20 - scene.raycast_ground({center + outward * distance + up * 20.0f, -up})->distance;
            };
            EXPECT_NEAR(rise_at(5), 8, 1e-3);
            EXPECT_NEAR(rise_at(9), 4, 0.05);
            EXPECT_NEAR(rise_at(13), 0, 1e-3);
        }
    }
}

TEST(SceneSculpting, ANodeWithNoTerrainIsRefused) {
    Scene scene;
    EXPECT_ERROR(dab(scene.add("rock"), {}, {0, 0, 0}), "the node \"rock\" has no");
}

TEST(SceneGroundQueries, AnswerForTheHighestOfSeveralScaledTerrains) {
    Scene scene;
    scene.add(flat_terrain({101, 101}));
    const Node ramp = scene.add(terrain_from({11, 11}, [](int column, int) { return column; }));
    ramp.set_local_position({20, 0, 0}).set_local_scale({2, 0.5f, 1});
    EXPECT_NEAR(scene.ground_slope(20, 0)->radians(), std::atan(0.25), 1e-6);
    EXPECT_LT(scene.ground_normal(20, 0)->x, 0);
    EXPECT_EQ(scene.ground_normal(0, 0), vec3(0, 1, 0));
    EXPECT_FALSE(scene.ground_normal(60, 0));
    EXPECT_FALSE(scene.ground_slope(60, 0));
    EXPECT_TRUE(scene.ground_line_of_sight({0, 0, 0}, {20, 2.5f, 0}));
    EXPECT_FALSE(scene.ground_line_of_sight({0, 1, 0}, {40, 1, 0}));
    ramp.set_visible(false);
    EXPECT_TRUE(scene.ground_line_of_sight({0, 1, 0}, {40, 1, 0}));
}

TEST(SceneGroundQueries, PointsOnATiltedTerrainFarFromTheOriginSeeEachOther) {
    Scene scene;
    scene.add(flat_terrain({65, 65})).set_local_position({90000, 0, 500}).set_local_rotation({.roll = 35_deg});
    const auto on_ground = [&](float x, float z) { return vec3(x, *scene.ground_height(x, z), z); };
    for (int i = 0; i < 50; ++i) {
        const float offset = static_cast<float>(i) * 0.37f;
        EXPECT_TRUE(scene.ground_line_of_sight(on_ground(89980 + offset, 490), on_ground(90020 - offset, 510)));
    }
}

} // namespace
} // namespace keel::test
