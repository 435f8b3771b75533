#include "camera_stage.hpp"
#include "support/errors.hpp"

namespace keel::test {
namespace {

using CameraView = CameraStage;

bool lies_in(const Rect& area, vec2 point) {
    constexpr float rounding = 0.01f;
    return glm::distance(glm::clamp(point, area.min, area.max), point) < rounding;
}

TEST_F(CameraView, AViewWiderThanItsBoundsIsCentred) {
    camera.set_2d(720).keep_inside({{0, 0}, {800, 4000}}).follow(player);
    tick();
    EXPECT_TRUE(is_near(eye(), {400, 360, 0}, 0.01f));
}

TEST_F(CameraView, BoundsAllowForTheZoom) {
    camera.set_2d(720).set_zoom(0.5f).keep_inside({{0, 0}, {4000, 4000}}).follow(player);
    tick();
    EXPECT_NEAR(eye().x, 1280, 0.01f);
    player.set_position_2d({9000, 0});
    tick(60);
    EXPECT_NEAR(eye().x, 2720, 0.01f);
}

TEST_F(CameraView, ATurnedAndShakenViewStaysInsideBetweenTicksToo) {
    const Rect area{{0, 0}, {4000, 4000}};
    camera.set_2d(720).keep_inside(area).follow(player, {.rate = 50});
    for (int round = 0; round < 300; ++round) {
        player.set_position_2d({between(-2000, 6000), between(-2000, 6000)});
        camera.set_zoom(between(0.5f, 3)).shake({.strength = 0.2f}).turn_2d(degrees(between(0, 90)));
        tick();
        for (const vec2 corner : corners()) {
            ASSERT_TRUE(lies_in(area, camera.screen_to_world_2d(corner, size, between(0, 1)))) << round;
        }
    }
}

TEST_F(CameraView, A3dCameraSeesNoGroundOutsideItsBounds) {
    const Rect area{{-200, -200}, {200, 200}};
    camera.keep_inside(area).follow(player, {.offset = {0, 30, 15}, .rate = 50});
    for (int round = 0; round < 300; ++round) {
        player.set_local_position({between(-400, 400), 0, between(-400, 400)}).turn(degrees(between(0, 90)));
        tick();
        for (const vec2 corner : corners()) {
            const Ray ray = camera.screen_to_ray(corner, size);
            const vec3 ground = ray.at(-ray.origin.y / ray.direction.y);
            ASSERT_TRUE(lies_in(area, {ground.x, ground.z})) << round;
        }
    }
}

TEST_F(CameraView, BoundsDoNotWindUp) {
    camera.set_2d(720).keep_inside({{0, 0}, {4000, 4000}}).follow(player);
    player.set_position_2d({-50000, 2000});
    tick(100);
    player.set_position_2d({700, 2000});
    tick();
    EXPECT_GT(eye().x, 644);

    camera.fly({.speed = 600, .needs_button = false});
    input.set_held(Key::A, true);
    tick(100);
    input.set_held(Key::A, false);
    tick();
    input.set_held(Key::D, true);
    tick();
    EXPECT_NEAR(eye().x, 650, 0.01f);
}

TEST_F(CameraView, ARoomHoldsACameraThatIsMovedByHand) {
    camera.set_bounds({.room = Box{vec3(-1), vec3(1)}}).set_local_position({5, 0.5f, -5});
    tick();
    EXPECT_EQ(eye(), vec3(1, 0.5f, -1));
    EXPECT_ERROR(camera.keep_inside({{1, 1}, {0, 0}}), "min is past its max");
}

TEST_F(CameraView, AShakeRepeatsDiesAwayAndLeavesThePoseAlone) {
    camera.set_2d(100);
    const auto shaken = [&] {
        std::vector<float> throws;
        camera.shake({.strength = 0.1f, .seconds = 1});
        for (int i = 0; i < 62; ++i) {
            tick();
            EXPECT_EQ(eye(), vec3(0));
            throws.push_back(glm::length(camera.view(size).eye()));
        }
        return throws;
    };
    const std::vector<float> first = shaken();
    EXPECT_THAT(first, ::testing::Each(::testing::Le(10)));
    EXPECT_GT(first[0], 5);
    EXPECT_LT(first[50], 1);
    EXPECT_EQ(first.back(), 0);
    EXPECT_EQ(shaken(), first);
}

TEST_F(CameraView, PixelsAndBoundsAllowForTheViewport) {
    camera.set_2d(720).show_in({{0.5f, 0}, {1, 1}}).keep_inside({{0, 0}, {4000, 4000}});
    tick();
    EXPECT_EQ(camera.view(size).size(), ivec2(640, 720));
    EXPECT_TRUE(is_near(eye(), {320, 360, 0}, 0.01f));
    EXPECT_TRUE(is_near(camera.screen_to_world_2d({640, 720}, size), {0, 0}, 0.01f));
    EXPECT_TRUE(is_near(camera.world_to_screen({320, 360, 0}, size).value(), {960, 360}, 0.01f));

    EXPECT_EQ(camera.render_to({64, 32}).image()->size(), ivec2(64, 32));
    EXPECT_EQ(camera.view(size).size(), ivec2(64, 32));
}

TEST_F(CameraView, ABadAreaOrTextureSizeIsRefusedAtTheCall) {
    EXPECT_ERROR(camera.show_in({{0, 0}, {640, 720}}), "Camera::show_in: the area is in fractions");
    EXPECT_ERROR(camera.render_to({0, 0}), "Camera::render_to: the size is 0 x 0");
    EXPECT_EQ(camera.view(size).size(), size);
}

TEST_F(CameraView, DegenerateSizesLeaveTheFrameAsItWas) {
    camera.follow(player);
    tick();
    const mat4 before = camera.view(size).eye_relative_matrix();
    for (const ivec2 passing : {ivec2(1280, 1), ivec2(1, 720), ivec2(0, 0), ivec2(1280, 720)}) {
        size = passing;
        tick();
        EXPECT_TRUE(is_finite(camera.view(size).eye_relative_matrix()));
    }
    EXPECT_EQ(camera.view(size).eye_relative_matrix(), before);
}

} // namespace
} // namespace keel::test
