#include <keel/scene/sprite.hpp>

#include <keel/gameplay/behaviours.hpp>
#include <keel/scene/viewport.hpp>

#include "support/errors.hpp"

namespace keel::test {
namespace {

TEST(Atlases, NumberTheirCellsAndNameTheirRegions) {
    Atlas atlas(Image(36, 23), {.cell = {10, 10}, .margin = {2, 1}, .spacing = {2, 2}});
    EXPECT_EQ(atlas.cell_count(), 6);
    EXPECT_EQ(atlas.region(5), Rect::at({26, 13}, {10, 10}));
    EXPECT_EQ(atlas.frames(2, 2), (std::vector{atlas.region(2), atlas.region(3)}));
    const Sprite coin = atlas.add("coin", {{1, 2}, {3, 4}}).sprite("coin", {.layer = 3});
    EXPECT_EQ(coin.region, (Rect{{1, 2}, {3, 4}}));
    EXPECT_EQ(coin.texture, atlas.texture());
    EXPECT_EQ(coin.layer, 3);

    EXPECT_ERROR(atlas.region(6), "no cell 6");
    EXPECT_ERROR(atlas.region("gem"), "\"gem\"");
    EXPECT_ERROR(atlas.frames(5, 2), "6 in all");
    EXPECT_ERROR(atlas.add("wide", {{0, 0}, {37, 1}}), "36x23");
    EXPECT_ERROR(Atlas(Image(8, 8), {.cell = {9, 8}}), "no cell of 9x8");
    EXPECT_ERROR(Atlas(Image(8, 8), {}), "a cell's sides");
}

TEST(FlipBooks, TurnOnTheTickThatIsDueAndLoopOrFinish) {
    const Atlas atlas(Image(3, 1), {.cell = {1, 1}});
    Scene scene;
    const Node looping = scene.add(atlas.sprite(0));
    const Node once = scene.add(atlas.sprite(0));
    looping.attach(FlipBook{.frames = atlas.frames(), .fps = 10});
    once.attach(FlipBook{.frames = atlas.frames(), .fps = 10, .loop = false});
    for (int tick = 1; tick < 200; ++tick) {
        update_behaviours(scene, 1.0f / 50);
        draw_behaviours(scene, 0.5f);
        ASSERT_EQ(looping.get<Sprite>().region, atlas.region(tick / 5 % 3));
        ASSERT_EQ(once.get<Sprite>().region, atlas.region(std::min(tick / 5, 2)));
        ASSERT_EQ(once.get<FlipBook>().finished(), tick >= 15);
    }
    EXPECT_FALSE(looping.get<FlipBook>().finished());
    once.attach(FlipBook{});
    EXPECT_ERROR(update_behaviours(scene, 1), "no frames");
}

TEST(PixelAreas, TileThePictureAtAnySize) {
    Scene scene;
    const Node camera = scene.add();
    EXPECT_EQ(pixel_area(camera, {7, 5}), (Rect{{0, 0}, {7, 5}}));
    for (int width = 1; width < 400; ++width) {
        float edge = 0;
        for (int part = 0; part < 6; ++part) {
            camera.attach(Viewport{Rect::at({static_cast<float>(part) / 6, 0}, {1.0f / 6, 1})});
            const Rect area = pixel_area(camera, {width, 1});
            ASSERT_EQ(std::exchange(edge, area.max.x), area.min.x);
        }
        ASSERT_EQ(edge, width);
    }
    camera.attach(Viewport{{{0.5f, -1}, {2, 1}}});
    camera.attach(RenderTarget{blank_texture({8, 4})});
    EXPECT_EQ(pixel_area(camera, {100, 100}), (Rect{{4, 0}, {8, 4}}));
    camera.attach(Viewport{{{1, 0}, {0, 1}}});
    EXPECT_ERROR(pixel_area(camera, {1, 1}), "min is past its max");
}

} // namespace
} // namespace keel::test
