#include <keel/gameplay/camera.hpp>
#include <keel/input/input.hpp>
#include <keel/scene/scene.hpp>

#include "support/near.hpp"

namespace keel::test {
namespace {

float followed_distance(float rate, float seconds, int steps) {
    Scene scene;
    const Node target = scene.add();
    const Camera camera(scene.add());
    camera.follow(target, {.rate = rate});
    update_cameras(scene, Input(), {1280, 720}, 1);
    target.set_local_position({100, 0, 0});
    for (int i = 0; i < steps; ++i) update_cameras(scene, Input(), {1280, 720}, seconds / static_cast<float>(steps));
    return camera.world_position().x;
}

TEST(FollowCamera, DoesNotDependOnTheStep) {
    for (const int steps : {1, 15, 72}) EXPECT_NEAR(followed_distance(5, 0.5f, steps), 91.79f, 0.01f);
    EXPECT_NEAR(followed_distance(100, 1.0f / 60, 1), 81.1f, 0.02f);
}

TEST(FollowCamera, WorksInWorldSpaceAndStopsWhenTheTargetGoes) {
    Scene scene;
    const Node target = scene.add().set_local_position({10, 0, 0}).turn(90_deg);
    const Camera camera(scene.add().set_local_position({7, 7, 7}).turn(33_deg).add());
    camera.follow(target, {.offset = {0, 3, 4}});
    EXPECT_TRUE(is_near(camera.world_position(), {14, 3, 0}));
    EXPECT_TRUE(is_near(camera.view({200, 100}).to_pixel({10, 0, 0}).value(), {100, 50}, 0.01f));

    target.destroy();
    update_cameras(scene, Input(), {1280, 720}, 1);
    EXPECT_TRUE(is_near(camera.world_position(), {14, 3, 0}));
}

} // namespace
} // namespace keel::test
