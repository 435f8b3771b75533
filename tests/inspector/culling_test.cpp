#include "desk.hpp"

#include <keel/app/app.hpp>
#include <keel/assets/primitives.hpp>

namespace keel::test {
namespace {

/// A wall ahead, with boxes behind it and one behind the camera.
class CullingDesk : public Desk {
protected:
    static constexpr vec2 culling_box{1110, 44};
    static constexpr vec2 occlusion_box{1110, 66};
    static constexpr vec2 bounds_box{1110, 132};
    static constexpr vec2 occluders_box{1110, 154};
    static constexpr vec2 buffer_box{1110, 176};
    static constexpr vec2 freeze_box{1110, 198};

    CullingDesk() {
        scene.add(box({8, 8, 1})).move({0, 0, -10});
        for (int i = 0; i < 200; ++i) scene.add(box()).move({0, 0, -20 - i});
        scene.add(box()).move({0, 0, 10});
    }

    const DrawList& build() {
        inspector.draw(scene, {.camera = camera, .size = size, .seconds = 0.1, .culling = &options});
        inspector.build_frame(scene, camera, size, frame, options);
        return std::ranges::find_if(frame.views, &FrameView::is_main)->list;
    }
    const DrawList& tick(vec2 pixel) {
        build();
        point_at(pixel);
        button(true);
        button(false);
        return build();
    }

    CullOptions options;
    FrameList frame;
};

TEST_F(CullingDesk, TheSwitchesChangeWhatIsCulled) {
    EXPECT_EQ(build().stats.drawn, 1u);
    EXPECT_EQ(tick(occlusion_box).stats.drawn, 201u);
    EXPECT_EQ(tick(culling_box).stats.drawn, 202u);
}

TEST_F(CullingDesk, EachOverlayAddsItsPaintUntilThePanelsClose) {
    EXPECT_TRUE(build().paint.in_world.indices.empty());
    const size_t one_box = tick(bounds_box).paint.in_world.indices.size();
    EXPECT_GT(one_box, 0u);
    EXPECT_GT(tick(occluders_box).paint.in_world.indices.size(), one_box);
    const DrawList& list = tick(buffer_box);
    ASSERT_FALSE(list.paint.on_view.batches.empty());
    const Image& buffer = *list.paint.on_view.batches[0].texture.image();
    EXPECT_EQ(buffer.size(), list.occlusion.size);
    EXPECT_GT(buffer.at(buffer.width() / 2, buffer.height() / 2).r, 0);
    EXPECT_EQ(buffer.at(0, 0).r, 0);

    inspector.show(false);
    EXPECT_TRUE(build().paint.in_world.indices.empty());
}

TEST_F(CullingDesk, AFrozenViewIsFlownAroundWithoutMovingTheGamesCamera) {
    Camera(scene.add().turn(degrees(180))).show_in({{0, 0}, {0.2f, 0.2f}});
    tick(freeze_box);
    point_at(middle);
    EXPECT_FALSE(key(Key::A, true));
    EXPECT_FALSE(key(Key::A, false));
    EXPECT_TRUE(inspector.take(MouseButtonEvent{MouseButton::Right, true}));
    EXPECT_TRUE(key(Key::W, true));
    for (int step = 0; step < 5; ++step) build();

    const DrawList& list = build();
    EXPECT_LT(list.view.eye().z, -11);
    EXPECT_EQ(list.stats.occlusion_culled, 200u);
    EXPECT_EQ(camera.world_position(), vec3(0));
    ASSERT_EQ(frame.views.size(), 2u);
    EXPECT_EQ(std::ranges::find(frame.views, false, &FrameView::is_main)->list.stats.frustum_culled, 201u);

    inspector.show(false).show();
    EXPECT_EQ(build().view.eye(), vec3(0));
}

TEST(CullingInApp, OptionsReachTheFrame) {
    const std::array arguments{"game", "--headless"};
    App app(2, arguments.data(), {.size = {64, 64}, .occlusion = false, .detail_error = 0});
    const Mesh ball = sphere();
    app.scene().add(ball).move({0, 0, -50});
    EXPECT_FALSE(app.culling().occlusion);
    app.screenshot();
    EXPECT_EQ(app.frame_stats().triangles, ball.triangle_count());
    app.culling().detail_error = 1;
    app.screenshot();
    EXPECT_LT(app.frame_stats().triangles, ball.triangle_count() / 2);
}

} // namespace
} // namespace keel::test
