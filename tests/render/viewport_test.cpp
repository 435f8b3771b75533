#include <keel/scene/viewport.hpp>

#include <keel/scene/painter.hpp>

#include "render/stage.hpp"

namespace keel::test {
namespace {

class Viewports : public Stage {
protected:
    /// It sees the square of side 2 around (x, 0), which is filled with `color`.
    Node camera_facing(float x, Color color) {
        scene.add(quad(vec2(20)), unlit(color)).set_local_position({x, 0, -x / 100});
        const Node camera = scene.add("camera").set_local_position({x, 0, 10});
        camera.attach(front_view().lens());
        return camera;
    }
    Image frame_of(Node camera) { return renderer.render(scene, camera, {32, 32}); }
};

TEST_F(Viewports, EachFillsOnlyItsOwnAreaInOrder) {
    const Node left = camera_facing(0, {1, 0, 0});
    const Node map = camera_facing(200, {0, 0, 1});
    const Node right = camera_facing(100, {0, 1, 0});
    left.attach(Viewport{{{0, 0}, {0.5f, 1}}});
    map.attach(Viewport{{{0.25f, 0}, {0.75f, 0.25f}}, 1});
    right.attach(Viewport{{{0.5f, 0}, {1, 0.5f}}});
    Image expected(32, 32);
    for (int y = 0; y < 32; ++y) std::fill_n(&expected.at(0, y), 16, red_pixel);
    for (int y = 0; y < 16; ++y) std::fill_n(&expected.at(16, y), 16, green_pixel);
    for (int y = 0; y < 8; ++y) std::fill_n(&expected.at(8, y), 16, blue_pixel);
    EXPECT_EQ(frame_of(left), expected);
    EXPECT_EQ(Renderer({.antialiasing = true}).render(scene, left, {32, 32}), expected);

    FrameList frame;
    build_frame_list(scene, left, {32, 32}, frame);
    const FrameStats stats = renderer.draw(frame);
    EXPECT_EQ(stats.draw_calls, 3u);
    EXPECT_EQ(stats.culling.frustum_culled, 6u);

    map.set_visible(false);
    right.get<Viewport>().area.max.x = 0.5f;
    EXPECT_EQ(count_pixels(frame_of(left), black_pixel), 16u * 32);
}

TEST_F(Viewports, ATextureShowsItsCameraInTheSameFrame) {
    const Texture texture = blank_texture({16, 16});
    camera_facing(100, {1, 0, 0}).attach(RenderTarget{texture});
    scene.add(Sprite{.size = {2, 1}, .pivot = {0.5f, 0}, .tint = {0, 0, 1}}).set_local_position({100, 0, 0});
    scene.add(Sprite{.texture = texture, .size = {1, 2}, .pivot = {1, 0.5f}});
    scene.add(quad({1, 2}), {.texture = texture, .shading = Shading::Unlit}).set_local_position({0.5f, 0, 0});
    scene.hud().image(texture, {{0, 24}, {8, 32}});
    const Image image = shot();
    for (const ivec2 top : {ivec2(12, 4), ivec2(24, 4), ivec2(4, 25)}) EXPECT_EQ(image.at(top.x, top.y), blue_pixel);
    for (const int x : {12, 24, 4}) EXPECT_EQ(image.at(x, 30), red_pixel);
}

TEST_F(Viewports, ATextureIsBlankUntilItIsDrawnInThisFrame) {
    const Texture texture = blank_texture({32, 32}).with({.filter = Filter::Nearest});
    const Node camera = camera_facing(0, {1, 0, 0});
    camera.attach(RenderTarget{texture});
    scene.add(Sprite{.texture = texture, .size = {1, 1}});
    EXPECT_EQ(count_pixels(shot(), black_pixel), 8u * 8);
    EXPECT_EQ(count_pixels(shot(), black_pixel), 8u * 8);
    camera.set_visible(false);
    EXPECT_EQ(count_pixels(shot(), black_pixel), 16u * 16);
}

TEST_F(Viewports, PanelsLieOverTheHudAndKeepToTheirClip) {
    scene.hud().rect({{0, 0}, {32, 16}}, {.color = {1, 0, 0}});
    PaintList panels{
        .vertices = {{{0, 0, 0}, {}, green_pixel}, {{99, 0, 0}, {}, green_pixel}, {{0, 99, 0}, {}, green_pixel}},
        .indices = {0, 1, 2},
        .batches = {{.clip = Rect{{-5, 4}, {8, 8}}, .index_count = 3}}};
    FrameList frame{.panels = &panels};
    build_frame_list(scene, front_view(), frame);
    renderer.draw(frame);
    EXPECT_EQ(count_pixels(renderer.screenshot(), green_pixel), 8u * 4);
    EXPECT_EQ(renderer.screenshot().at(4, 10), red_pixel);
    panels.indices[2] = 3;
    EXPECT_ERROR(renderer.draw(frame), "past the 3 vertices");
}

} // namespace
} // namespace keel::test
