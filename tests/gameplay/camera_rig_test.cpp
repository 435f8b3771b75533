#include <keel/terrain/terrain.hpp>

#include "camera_stage.hpp"

namespace keel::test {
namespace {

using CameraRigs = CameraStage;

TEST_F(CameraRigs, ATargetPlacedBeforeTheFirstTickIsNotFlownTo) {
    camera.follow(player, {.offset = {0, 3, 4}});
    player.set_local_position({500, 0, 0});
    tick();
    EXPECT_TRUE(is_near(camera.view(size, 0).eye(), {500, 3, 4}));
}

TEST_F(CameraRigs, ChangedOptionsEaseIn) {
    camera.follow(player, {.offset = {0, 0, 10}});
    tick();
    camera.follow(player, {.offset = {0, 0, 110}});
    EXPECT_EQ(eye().z, 10);
    tick(30);
    EXPECT_NEAR(eye().z, 101.79f, 0.01f);
}

TEST_F(CameraRigs, FollowWaitsInItsDeadZoneAndLeadsAMovingTarget) {
    camera.set_2d(100).follow(player, {.dead_zone = {3, 2, 0}});
    tick();
    player.set_position_2d({2.5f, 7});
    tick(300);
    EXPECT_TRUE(is_near(eye(), {0, 5, 0}));

    camera.follow(player, {.rate = 5, .look_ahead = 1});
    for (int i = 0; i < 300; ++i) {
        player.move_2d({10.0f / 60, 0});
        tick();
    }
    // A second's lead, less the lag of speed / rate.
    EXPECT_NEAR(eye().x - player.position_2d().x, 10 - 2, 0.1f);
}

TEST_F(CameraRigs, A2dCameraDoesNotTurnWithItsTarget) {
    camera.follow(player).set_2d();
    player.set_position_2d({3, 4}).set_heading_2d(170_deg);
    tick(2);
    EXPECT_TRUE(is_near(camera.world_matrix(), Transform{{3, 4, 0}}.matrix()));
}

TEST_F(CameraRigs, FreeMovesOnlyWithTheButtonAndAsFastOnADiagonal) {
    for (const bool flat : {false, true}) {
        if (flat) camera.set_2d();
        camera.fly({.speed = 100});
        input.set_held(MouseButton::Right, false);
        input.set_held(Key::W, true);
        input.set_held(Key::D, true);
        tick(10);
        EXPECT_EQ(eye(), vec3(0));
        input.set_held(MouseButton::Right, true);
        tick(60);
        EXPECT_TRUE(is_near(eye(), (flat ? vec3(1, 1, 0) : vec3(1, 0, -1)) * 70.711f, 0.01f));
    }
}

TEST_F(CameraRigs, FreeLooksAroundWithoutGoingOverThePole) {
    camera.fly({.sensitivity = 1_deg});
    input.set_held(MouseButton::Right, true);
    tick();
    input.feed(MouseMoveEvent{.motion = {90, -500}});
    tick();
    EXPECT_TRUE(is_near(camera.forward(), {cos(89_deg), sin(89_deg), 0}));
}

TEST_F(CameraRigs, FreeIn2dKeepsThePointUnderTheMouse) {
    camera.set_2d().fly();
    input.move_mouse_to({100, 200});
    input.set_held(MouseButton::Right, true);
    tick(2);
    const vec2 held = camera.screen_to_world_2d({100, 200}, size);
    input.feed(MouseMoveEvent{{400, 300}, {300, 100}});
    input.feed(WheelEvent{{0, 3}});
    tick(2);
    EXPECT_GT(camera.zoom(), 1.5f);
    EXPECT_TRUE(is_near(camera.screen_to_world_2d({400, 300}, size), held));
}

TEST_F(CameraRigs, OrbitKeepsThePlayersTurnWhenItIsSetEveryTick) {
    const OrbitOptions options{.distance = 10, .pitch = 0_deg, .sensitivity = 1_deg};
    player.set_local_position({1, 2, 3});
    input.set_held(MouseButton::Right, true);
    for (int i = 0; i < 120; ++i) {
        if (i == 2) input.feed(MouseMoveEvent{.motion = {-90, 0}});
        camera.orbit(player, options);
        tick();
    }
    EXPECT_TRUE(is_near(eye(), {11, 2, 3}, 1e-3f));
    EXPECT_TRUE(is_near(camera.forward(), {-1, 0, 0}));
}

TEST_F(CameraRigs, LockOnFramesBothWhereverTheyAre) {
    for (const int kind : {0, 1, 2}) {
        if (kind == 1) camera.lens().projection = Projection::Orthographic;
        if (kind == 2) camera.set_2d();
        camera.lock_on(player, boss);
        for (int round = 0; round < 400; ++round) {
            size = {between(100, 2000), between(100, 2000)};
            const vec3 apart = vec3(between(-1, 1), between(-1, 1), between(-1, 1)) * std::pow(10.0f, between(-3, 3));
            player.move({between(-9, 9), 0, between(-9, 9)});
            const std::array places{apart, vec3(0, apart.y, 0), vec3(0)};
            boss.set_local_position(player.world_position() + places[round % 3]);
            for (int i = 0; i < 4; ++i) {
                tick();
                ASSERT_TRUE(shows(player) && shows(boss)) << "kind " << kind << ", round " << round;
            }
        }
    }
    camera.follow(player);
    tick(60);
    EXPECT_EQ(camera.lens().height, 10) << "the lens gets its own height back";
}

TEST_F(CameraRigs, ABlendSwingsRoundTheSubjectAndEndsAtTheNewRig) {
    camera.follow(player, {.offset = {0, 0, 10}});
    tick();
    camera.orbit(player, {.distance = 10, .yaw = 180_deg, .pitch = 0_deg, .blend = 1});
    for (int i = 0; i < 61; ++i) {
        const vec3 before = eye();
        tick();
        ASSERT_LT(glm::distance(eye(), before), 1);
        ASSERT_NEAR(glm::length(eye()), 10, 1e-3f);
        ASSERT_TRUE(shows(player));
    }
    EXPECT_TRUE(is_near(eye(), {0, 0, -10}));
}

TEST_F(CameraRigs, AnInterruptedBlendAndALostTargetDoNotJump) {
    boss.set_local_position({30, 0, 0});
    camera.follow(player);
    for (int i = 0; i < 120; ++i) {
        if (i == 5 || i == 25) camera.lock_on(player, boss);
        if (i == 15) camera.orbit(boss);
        if (i == 70) boss.destroy();
        if (i == 80) camera.follow(player);
        const vec3 before = eye();
        tick();
        ASSERT_LT(glm::distance(eye(), before), i >= 70 && i < 80 ? 1e-6f : 3) << i;
    }
    EXPECT_TRUE(is_near(eye(), FollowOptions().offset));
}

TEST_F(CameraRigs, RigsStayAboveTerrainUnlessToldNotTo) {
    const std::array<float, 4> slope{-100, -100, 100, 100};
    scene.add(Terrain({2, 2}, slope, vec2(200)));
    boss.set_local_position({0, 30, -5});
    for (const CameraRig& rig : {CameraRig{FollowOptions(), player}, CameraRig{OrbitOptions(), player},
                                 CameraRig{LockOnOptions(), player, boss}}) {
        camera.set_rig(rig);
        for (int i = 0; i < 60; ++i) {
            tick();
            ASSERT_GT(eye().y, scene.ground_height(eye().x, eye().z).value() + 0.49f);
        }
        EXPECT_TRUE(shows(player));
    }
    EXPECT_TRUE(shows(boss));
    camera.follow(player, {.clearance = std::nullopt}).cut();
    tick();
    EXPECT_TRUE(is_near(eye(), FollowOptions().offset));
}

TEST_F(CameraRigs, ImpossibleOptionsChangeNothing) {
    camera.follow(player, {.rate = 2});
    EXPECT_ERROR(camera.follow(player, {.rate = -1}), "Camera::follow: the rate");
    EXPECT_ERROR(camera.orbit(player, {.distance = 0}), "Camera::orbit: the distance");
    EXPECT_ERROR(camera.fly({.speed = NAN}), "Camera::fly: the speed");
    EXPECT_ERROR(camera.lock_on(player, Node()), "target does not exist");
    EXPECT_ERROR(camera.follow(camera.add()), "rides on it");
    EXPECT_EQ(std::get<FollowOptions>(camera.rig().options).rate, 2);
}

} // namespace
} // namespace keel::test
