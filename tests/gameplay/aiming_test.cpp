#include <keel/gameplay/aiming.hpp>

#include <keel/gameplay/camera.hpp>
#include <keel/math/direction.hpp>
#include <keel/math/random.hpp>

#include "awkward_parents.hpp"
#include "support/errors.hpp"
#include "support/near.hpp"

namespace keel::test {
namespace {

TEST(Aiming, LooksStraightUpOrDownAndIgnoresItsOwnPosition) {
    Scene scene;
    const Node node = scene.add();
    for (const vec3 target : {vec3(0, 10, 0), vec3(0, -10, 0), vec3(1e-7f, 10, 0)}) {
        const quat rotation = node.look_at(target).local_rotation();
        EXPECT_NEAR(glm::length(rotation), 1, 1e-6f);
        EXPECT_TRUE(is_near(node.forward(), target / 10.0f));
        node.look_at(vec3(0));
        look_at_yaw(node, {0, 5, 0});
        damp_toward_2d(node, vec2(0), 5, 1);
        EXPECT_TRUE(turn_toward(node, vec3(0), 10_deg));
        EXPECT_TRUE(turn_toward_2d(node, vec2(0), 10_deg));
        EXPECT_EQ(node.local_rotation(), rotation);
    }
}

TEST(Aiming, YawOnlyKeepsThePitchAtZeroUnderAnyParent) {
    Scene scene;
    for (const Node node : nodes_under_awkward_parents(scene)) {
        EXPECT_NEAR(direction_to_pitch(node.look_at({0, 10, -10}).forward()).degrees(), 45, 1e-3f);
        for (const vec3 flat : {vec3(0, 0, -1), vec3(0, 0, 1), vec3(0.6f, 0, 0.8f), vec3(-1, 0, 0)}) {
            look_at_yaw(node, flat * 10.0f + vec3(0, 10, 0));
            EXPECT_TRUE(is_near(node.forward(), flat));
        }
    }
}

TEST(Aiming, AMeshAndACameraLookAlikeUnderATurnedParent) {
    Scene scene;
    const Node parent = scene.add().turn(90_deg);
    EXPECT_TRUE(is_near(parent.add().look_at({10, 0, 0}).forward(), {1, 0, 0}));
    EXPECT_TRUE(is_near(Camera(parent.add()).look_at({10, 0, 0}).forward(), {1, 0, 0}));
}

TEST(Aiming, TurnsByTheStepAndSaysWhenItIsThere) {
    for (const auto turn : {turn_toward, turn_toward_yaw}) {
        Scene scene;
        for (const Node node : nodes_under_awkward_parents(scene)) {
            const vec3 target = yaw_to_direction(-100_deg) * 50.0f;
            for (const Angle expected : {-40_deg, -80_deg}) {
                EXPECT_FALSE(turn(node, target, 40_deg));
                EXPECT_LT(angle_between(node.forward(), yaw_to_direction(expected)), 0.01_deg);
            }
            EXPECT_TRUE(turn(node, target, 40_deg));
            EXPECT_TRUE(turn(node, target, 0.1_deg));
            EXPECT_TRUE(is_near(node.forward(), target / 50.0f));
            EXPECT_FALSE(turn(node, -target, 40_deg));
            EXPECT_NEAR(angle_between(node.forward(), target).degrees(), 40, 0.01f);
        }
    }
}

TEST(Aiming, TurnsIn2dUnderAnyParent) {
    Scene scene;
    for (const Node node : nodes_under_awkward_parents(scene, true)) {
        EXPECT_FALSE(turn_toward_2d(node, {10, 0}, 60_deg));
        EXPECT_NEAR(node.heading_2d().degrees(), -60, 0.01f);
        EXPECT_TRUE(turn_toward_2d(node, {10, 0}, 60_deg));
        EXPECT_NEAR(node.heading_2d().degrees(), -90, 0.01f);
    }
}

TEST(Aiming, DampingIsTheSameAtAnyFrameRate) {
    for (const int steps : {1, 15, 72}) {
        Scene scene;
        const float dt = 0.5f / static_cast<float>(steps);
        for (const auto damp : {damp_toward, damp_toward_yaw}) {
            for (const Node node : nodes_under_awkward_parents(scene)) {
                for (int i = 0; i < steps; ++i) damp(node, yaw_to_direction(100_deg) * 50.0f, 5, dt);
                EXPECT_NEAR(direction_to_yaw(node.forward()).degrees(), 91.79f, 0.02f);
            }
        }
        for (const Node node : nodes_under_awkward_parents(scene, true)) {
            for (int i = 0; i < steps; ++i) damp_toward_2d(node, heading_to_direction(100_deg) * 50.0f, 5, dt);
            EXPECT_NEAR(node.heading_2d().degrees(), 91.79f, 0.02f);
        }
    }
}

TEST(Aiming, RefusesBadValues) {
    Scene scene;
    const Node node = scene.add();
    EXPECT_ERROR(look_at_yaw(node, vec3(NAN)), "look_at_yaw: the target");
    EXPECT_ERROR(turn_toward(node, vec3(1), -1_deg), "turn_toward: the step");
    EXPECT_ERROR(damp_toward_2d(node, vec2(1), 5, NAN), "damp_toward_2d: dt");
    EXPECT_ERROR(aim_turret(node, scene.add(), vec3(1), {}, 1), "child");
    EXPECT_ERROR(aim_turret(node, node.add(), vec3(1), {.min_yaw = 9_deg, .max_yaw = 0_deg}, 1), "min_yaw");
    EXPECT_EQ(node.local_rotation(), no_rotation);
}

TEST(Turret, PointsAnOffsetGunAtTheTargetUnderAnyParent) {
    Scene scene;
    Random random(9);
    const TurretLimits unlimited{.min_pitch = -180_deg, .max_pitch = 180_deg, .tolerance = 0.01_deg};
    for (const Node turret : nodes_under_awkward_parents(scene)) {
        const Node gun = turret.add().set_local_position({0.5f, 1, -0.7f});
        for (int i = 0; i < 100; ++i) {
            turret.set_local_scale(random.pick({vec3(1), vec3(2, 1, 0.5f), vec3(-1, 1, 1), vec3(1, 2, -1)}));
            gun.set_local_scale({1, 1, random.pick({1.0f, -3.0f})});
            const vec3 local = yaw_to_direction(random.angle(), random.range(-70_deg, 70_deg)) * 30.0f;
            const vec3 target = turret.to_world(local);
            ASSERT_TRUE(aim_turret(turret, gun, target, unlimited, 0));
            ASSERT_TRUE(is_near(gun.forward(), normalized(target - gun.world_position())));
            ASSERT_TRUE(aim_turret_along(turret, gun, -target, unlimited, 0));
            ASSERT_TRUE(is_near(gun.forward(), normalized(-target)));
        }
    }
}

TEST(Turret, GoesTheLongWayRoundItsForbiddenArc) {
    Scene scene;
    const Node turret = scene.add().turn(40_deg);
    const Node gun = turret.add();
    const Node flat = scene.add().turn_2d(40_deg);
    const TurretLimits aft{.min_yaw = 30_deg, .max_yaw = 330_deg, .yaw_speed = 10_deg};
    for (int second = 1; second <= 28; ++second) {
        const Angle expected = 40_deg + 10_deg * static_cast<float>(second);
        ASSERT_EQ(aim_turret(turret, gun, yaw_to_direction(-40_deg), aft, 1), second == 28);
        ASSERT_TRUE(is_near(gun.forward(), yaw_to_direction(expected)));
        ASSERT_EQ(aim_turret_2d(flat, heading_to_direction(-40_deg), aft, 1), second == 28);
        ASSERT_TRUE(is_near(flat.forward_2d(), heading_to_direction(expected)));
    }
}

TEST(Turret, StopsAtItsLimitsOrPassesAsternIfItHasNone) {
    Scene scene;
    const Node turret = scene.add();
    const Node gun = turret.add();
    const TurretLimits limits{.min_yaw = -60_deg, .max_yaw = 60_deg, .max_pitch = 30_deg, .pitch_speed = 20_deg};
    for (const Angle pitch : {20_deg, 30_deg, 30_deg}) {
        EXPECT_FALSE(aim_turret(turret, gun, yaw_to_direction(170_deg, 50_deg), limits, 1));
        EXPECT_TRUE(is_near(gun.forward(), yaw_to_direction(60_deg, pitch)));
    }
    turret.set_local_rotation({.yaw = 170_deg});
    EXPECT_TRUE(aim_turret(turret, gun, yaw_to_direction(-170_deg), {.yaw_speed = 25_deg}, 1));
}

} // namespace
} // namespace keel::test
