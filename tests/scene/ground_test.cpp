#include <keel/scene/scene.hpp>
#include <keel/terrain/terrain.hpp>

#include "support/near.hpp"

namespace keel::test {
namespace {

/// Twenty metres square, rising from 0 in the west to 10 in the east.
Terrain ramp() {
    return {{2, 2}, std::vector<float>{0, 10, 0, 10}, {20, 20}};
}

TEST(Ground, FollowsTheTerrainsNode) {
    Scene scene;
    const Node node = scene.add(ramp()).set_local_transform({{100, 7, 0}, to_rotation({.yaw = 180_deg}), {2, 3, 2}});
    EXPECT_NEAR(scene.ground_height(90, 0).value(), 7 + 3 * 7.5f, 1e-4f);
    EXPECT_EQ(scene.ground_height(0, 0), std::nullopt);

    const SurfaceHit hit = scene.raycast_ground({{90, 100, 0}, {0, -1, 0}}).value();
    EXPECT_NEAR(hit.distance, 70.5f, 1e-3f);
    EXPECT_TRUE(is_near(hit.normal, {0.6f, 0.8f, 0}));

    node.set_visible(false);
    EXPECT_EQ(scene.ground_height(90, 0), std::nullopt);
}

TEST(Ground, IsTheHighestOfSeveralEvenWhenTilted) {
    Scene scene;
    scene.add(ramp()).set_local_position({0, -50, 0});
    scene.add(ramp()).set_local_rotation({.roll = radians(-std::atan(0.5f))});
    const float level = 5 * std::cos(std::atan(0.5f));
    EXPECT_NEAR(scene.ground_height(-3, 1).value(), level, 1e-4f);
    EXPECT_NEAR(scene.raycast_ground({{6, 20, 1}, {0, -1, 0}})->point.y, level, 1e-4f);
}

} // namespace
} // namespace keel::test
