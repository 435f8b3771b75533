#include <keel/scene/scene.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"

namespace keel::test {
namespace {

TEST(Node2d, HeadingZeroIsUpAndTurnsAreCounterClockwise) {
    Scene scene;
    const Node ship = scene.add().set_local_position({0, 0, 3}).turn_2d(30_deg).advance_2d(10);
    EXPECT_TRUE(is_near(ship.world_position(), {-5, 8.66025f, 3}));
    EXPECT_NEAR(ship.heading_2d().degrees(), 30, 1e-4f);
    EXPECT_EQ(ship.set_position_2d({1, 2}).world_position(), vec3(1, 2, 3));
    EXPECT_NEAR(ship.look_at_2d({1, 2}).heading_2d().degrees(), 30, 1e-4f);
    EXPECT_ERROR(ship.look_at_2d({std::nanf(""), 0}), "look_at_2d");
}

TEST(Node2d, AimsInTheWorldUnderAMirroredStretchedParent) {
    Scene scene;
    const Node parent = scene.add().set_local_scale({-2, 1, 1}).turn_2d(50_deg);
    for (const vec3 scale : {vec3(1), vec3(-1, 1, 1), vec3(1, -1, 1)}) {
        const Node turret = parent.add().set_local_scale(scale).set_position_2d({1, 1});
        EXPECT_TRUE(is_near(turret.look_at_2d({4, 5}).forward_2d(), {0.6f, 0.8f}));
        EXPECT_NEAR(turret.set_heading_2d(-120_deg).heading_2d().degrees(), -120, 1e-3f);
    }
}

} // namespace
} // namespace keel::test
