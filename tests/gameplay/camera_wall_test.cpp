#include <keel/assets/primitives.hpp>

#include "camera_stage.hpp"

namespace keel::test {
namespace {

class CameraWalls : public CameraStage {
protected:
    static constexpr vec3 behind{0, 0, 10};

    Node wall = scene.add(box({40, 40, 1})).move({0, 0, 4.5f});
};

TEST_F(CameraWalls, EveryRigComesInFrontAtOnceWithItsNearPlaneClear) {
    boss.move({0, 0, -10});
    camera.lens().near_plane = 0.5f;
    for (const CameraRig& rig : {CameraRig{FollowOptions(), player}, CameraRig{OrbitOptions{.yaw = 50_deg}, player},
                                 CameraRig{LockOnOptions(), player, boss}}) {
        camera.set_rig(rig);
        for (int step = 0; step < 120; ++step) {
            tick();
            for (const vec2 corner : corners()) {
                const Ray ray = camera.screen_to_ray(corner, size);
                ASSERT_LT(ray.at(0.5f / glm::dot(ray.direction, camera.forward())).z, 4);
            }
        }
        EXPECT_NEAR(eye().z, 3.1f, 0.1f);
        EXPECT_TRUE(shows(player));
    }
}

TEST_F(CameraWalls, ItGoesBackOutAtOneRateWhateverTheTick) {
    camera.follow(player, {.offset = behind});
    for (const int steps : {1, 15, 72}) {
        wall.set_visible(true);
        tick();
        const float gap = 10 - eye().z;
        wall.set_visible(false);
        tick(steps, 0.5f / static_cast<float>(steps));
        EXPECT_NEAR(10 - eye().z, gap * std::exp(-1.5f), 1e-3f);
    }
    tick(300);
    EXPECT_EQ(eye(), behind);
    wall.set_visible(true);
    tick();
    wall.destroy();
    camera.cut();
    tick();
    EXPECT_EQ(eye(), behind);
}

TEST_F(CameraWalls, OnlyLargeOpaqueMeshesOfOthersAreWalls) {
    const auto distance_with = [&](const FollowOptions& options) {
        camera.follow(player, options).cut();
        tick();
        return eye().z;
    };
    wall.set_layer(2);
    EXPECT_LT(distance_with({.offset = behind}), 4);
    EXPECT_EQ(distance_with({.offset = behind, .walls = std::nullopt}), 10);
    EXPECT_EQ(distance_with({.offset = behind, .walls = WallOptions{.layers = ~layer_mask(2)}}), 10);
    camera.lens().projection = Projection::Orthographic;
    EXPECT_EQ(distance_with({.offset = behind}), 10);
    camera.lens() = {};

    wall.set_material({.alpha = AlphaMode::Blend});
    player.add(box()).move({0, 0, 2});
    camera.add(box()).advance(2);
    scene.add(sphere(0.2f)).move({0, 0, 6});
    scene.add(box());
    EXPECT_EQ(distance_with({.offset = behind}), 10);
    EXPECT_ERROR(camera.follow(player, {.walls = WallOptions{.rate = -1}}), "the walls' rate must be within");
}

TEST_F(CameraWalls, TheFloorUnderItsSubjectDoesNotPullItIn) {
    wall.destroy();
    scene.add(plane({100, 100}));
    camera.follow(player, {.offset = {0, 1, 10}});
    tick(5);
    EXPECT_EQ(eye(), vec3(0, 1, 10));
}

} // namespace
} // namespace keel::test
