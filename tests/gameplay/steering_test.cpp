#include <keel/gameplay/steering.hpp>

#include <keel/math/direction.hpp>
#include <keel/terrain/terrain.hpp>

#include "awkward_parents.hpp"
#include "support/errors.hpp"
#include "support/near.hpp"

namespace keel::test {
namespace {

TEST(Steering, ChasesInTheWorldAndStopsOnTheTarget) {
    Scene scene;
    for (const Node node : nodes_under_awkward_parents(scene)) {
        EXPECT_FALSE(chase(node, {0, 30, 40}, {.speed = 5}, 2));
        EXPECT_TRUE(is_near(node.world_position(), {0, 6, 8}));
        EXPECT_TRUE(chase(node, {0, 30, 40}, {.speed = 5, .stop_distance = 10}, 99));
        EXPECT_TRUE(is_near(node.world_position(), {0, 24, 32}));
        for (int i = 0; i < 3; ++i) EXPECT_TRUE(chase(node, {0, 30, 40}, {.speed = 5}, 99));
        EXPECT_TRUE(is_near(node.world_position(), {0, 30, 40}));
        EXPECT_TRUE(is_near(node.forward(), {0, 0.6f, 0.8f}));

        EXPECT_TRUE(chase(node, {5, -99, 40}, {.speed = 6, .on_ground = true}, 1));
        EXPECT_TRUE(is_near(node.world_position(), {5, 30, 40}));
        EXPECT_TRUE(is_near(node.forward(), {1, 0, 0}));
    }
}

TEST(Steering, ChasesIn2dKeepingItsDepth) {
    Scene scene;
    for (const Node node : nodes_under_awkward_parents(scene, true)) {
        node.move({0, 0, 7});
        EXPECT_FALSE(chase_2d(node, {10, 0}, {.speed = 4, .turn_speed = 30_deg}, 1));
        EXPECT_TRUE(is_near(node.world_position(), {4, 0, 7}));
        EXPECT_TRUE(arrive_2d(node, {10, 0}, {.speed = 4, .turn_speed = 0_deg}, 9));
        EXPECT_NEAR(node.heading_2d().degrees(), -30, 0.01f);
    }
}

TEST(Steering, FacesATinyLastStepFarFromTheOrigin) {
    Scene scene;
    const Node node = scene.add().set_local_position({5000, 0, 0});
    EXPECT_TRUE(chase(node, {5000, 0, 1e-3f}, {}, 1));
    EXPECT_TRUE(is_near(node.forward(), {0, 0, 1}));
}

TEST(Steering, ArrivesAlikeAtAnyFrameRate) {
    // 20 m at 10 m/s, then 10 m in two seconds of braking, of which half leaves a quarter.
    const Steering steering{.speed = 10, .braking_seconds = 2};
    for (const int steps : {1, 7, 180}) {
        Scene scene;
        const Node node = scene.add();
        for (int i = 0; i < steps; ++i) EXPECT_FALSE(arrive(node, {30, 0, 0}, steering, 3 / static_cast<float>(steps)));
        EXPECT_NEAR(node.world_position().x, 27.5f, 1e-3f);
        EXPECT_TRUE(arrive(node, {30, 0, 0}, steering, 1.01f));
        EXPECT_EQ(node.world_position(), vec3(30, 0, 0));
    }
}

TEST(Patrol, CarriesDistanceOverAtAnyFrameRate) {
    struct Case {
        RouteMode mode;
        vec2 place;
        vec2 forward;
    };
    // 53 m along sides of 4, 3 and 5.
    for (const auto& [mode, place, forward] :
         {Case{RouteMode::Loop, {4, 1}, {0, 1}}, Case{RouteMode::BackAndForth, {3, 0}, {-1, 0}},
          Case{RouteMode::Once, {4, 3}, {0, 1}}}) {
        for (const int steps : {1, 4, 53, 100}) {
            Scene scene;
            const float dt = 26.5f / static_cast<float>(steps);
            for (const Node node : nodes_under_awkward_parents(scene, true)) {
                Route2d route{{{0, 0}, {4, 0}, {4, 0}, {4, 3}}, mode};
                bool over = false;
                for (int i = 0; i < steps; ++i) over = patrol_2d(node, route, {.speed = 2}, dt);
                EXPECT_EQ(over, mode == RouteMode::Once);
                EXPECT_TRUE(is_near(node.position_2d(), place, 1e-3f)) << steps;
                EXPECT_TRUE(is_near(node.forward_2d(), forward, 1e-3f)) << steps;
            }
        }
    }
}

TEST(Patrol, CopesWithNoLengthAndHugeSteps) {
    Scene scene;
    const Node node = scene.add();
    Route route;
    EXPECT_TRUE(patrol(node, route, {}, 1));
    for (const RouteMode mode : {RouteMode::Loop, RouteMode::BackAndForth}) {
        route = {{{1, 2, 3}}, mode};
        EXPECT_FALSE(patrol(node, route, {}, 1e30f));
        EXPECT_EQ(node.world_position(), vec3(1, 2, 3));
    }
    route = {{{1, 2, 3}, {2, 2, 3}}};
    patrol(node, route, {}, 4000000.25f);
    EXPECT_EQ(node.world_position(), vec3(1.25f, 2, 3));

    route = {{{0, 0, 0}, vec3(NAN)}};
    EXPECT_ERROR(patrol(node, route, {}, 99), "patrol: the target");
    EXPECT_ERROR(chase(node, vec3(0), {.speed = -1}, 1), "chase: the speed");
    EXPECT_EQ(route.leg, 0u);
    EXPECT_EQ(node.world_position(), vec3(1.25f, 2, 3));
}

TEST(Ground, HoldsANodeOnASlopeAndKeepsItsYaw) {
    Scene scene;
    const std::vector<float> heights{0, 10, 0, 10};
    scene.add(Terrain({2, 2}, heights, vec2(10)));
    const vec3 normal = normalized(vec3(-1, 1, 0));
    for (const Node node : nodes_under_awkward_parents(scene)) {
        node.set_world_position({2, -50, 1});
        look_at_yaw(node, {3, 0, 2});
        EXPECT_TRUE(keep_to_ground(node, {.height = 1}));
        EXPECT_TRUE(is_near(node.world_position(), {2, 8, 1}));
        EXPECT_NEAR(node.forward().y, 0, 1e-4f);
        for (int i = 0; i < 3; ++i) EXPECT_TRUE(keep_to_ground(node, {.tilt = true}));
        EXPECT_TRUE(is_near(node.forward(), normalized(vec3(1)), 1e-3f));
        EXPECT_TRUE(is_near(node.world_rotation() * vec3(0, 1, 0), normal, 1e-3f));
        EXPECT_FALSE(keep_to_ground(node.set_world_position({99, 3, 0})));
        EXPECT_NEAR(node.world_position().y, 3, 1e-4f);
    }
}

TEST(Ground, FollowsAnOutlineIn2d) {
    Scene scene;
    const std::vector<vec2> outline{{9, 0}, {4, 0}, {4, 4}, {0, 0}};
    const Node node = scene.add().set_position_2d({3, 50});
    EXPECT_TRUE(keep_to_ground_2d(node, outline, {.height = 1, .tilt = true}));
    EXPECT_TRUE(is_near(node.position_2d(), {3, 4}));
    EXPECT_NEAR(node.heading_2d().degrees(), 45, 1e-3f);
    EXPECT_TRUE(keep_to_ground_2d(node.set_position_2d({4, 0}), outline));
    EXPECT_EQ(node.position_2d(), vec2(4, 4));
    EXPECT_FALSE(keep_to_ground_2d(node.set_position_2d({-1, 0}), outline));
}

} // namespace
} // namespace keel::test
