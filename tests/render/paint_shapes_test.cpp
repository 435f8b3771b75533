#include <keel/scene/painter.hpp>

#include "render/stage.hpp"

namespace keel::test {
namespace {

class PaintedShapes : public Stage {
protected:
    /// How many pixels' worth of red light a column holds.
    static float light_in_column(const Image& image, int x) {
        float light = 0;
        for (int y = 0; y < image.height(); ++y) light += to_color(image.at(x, y)).r;
        return light;
    }

    Painter& hud = scene.hud();
    Painter& world = scene.draw();
};

TEST_F(PaintedShapes, WholePixelRectanglesAndLinesAreCrisp) {
    hud.rect({{2, 2}, {12, 7}});
    hud.rect({{14, 2}, {24, 12}}, {.outline = 1});
    hud.line({2, 20}, {22, 20}, {.width = 1});
    const Image image = shot();
    EXPECT_EQ(count_pixels(image, white_pixel), 50 + 36 + 20);
    EXPECT_EQ(count_pixels(image, black_pixel), 32 * 32 - 106);
}

TEST_F(PaintedShapes, AnEdgeShowsItsShareOfAPixel) {
    hud.rect({{2, 2}, {12.5f, 20}});
    EXPECT_TRUE(pixel_near(shot().at(12, 10), grey_pixel(0.5f), 2));
}

TEST_F(PaintedShapes, TranslucentCornersBlendOnce) {
    const Color half{1, 1, 1, 0.5f};
    hud.triangle({10, 10}, {120, 20}, {12, 44}, {.color = half, .outline = 7});
    hud.polyline({{10, 60}, {60, 62}, {20, 80}, {70, 90}}, {.color = half, .width = 6});
    hud.rect({{80, 50}, {120, 90}}, {.color = half, .outline = 8, .corner_radius = 4});
    hud.arrow({10, 110}, {110, 115}, {.color = half, .width = 4});
    const Image image = shot(front_view({128, 128}));
    EXPECT_NEAR(std::ranges::max(image.pixels(), {}, &Pixel::r).r, grey_pixel(0.5f).r, 1);
}

TEST_F(PaintedShapes, ALineKeepsItsWidthAtAnyDistanceAndThroughTheNearPlane) {
    world.line({1, 0, 1000}, {1, 0, -1000}, {.width = 3});
    const Image image = shot(View::looking_at({0, 0, 0}, {0, 0, -1}, {64, 64}));
    for (const int x : {34, 45, 63}) EXPECT_NEAR(light_in_column(image, x), 3, 0.05) << x;
    EXPECT_EQ(light_in_column(image, 20), 0);
}

TEST_F(PaintedShapes, AConcavePolygonCutByTheNearPlaneKeepsItsGap) {
    world.polygon(
        {{-3, -1, -50}, {-3, -1, 9}, {3, -1, 9}, {3, -1, -50}, {1, -1, -50}, {1, -1, 5}, {-1, -1, 5}, {-1, -1, -50}},
        {.color = {1, 1, 1, 0.5f}});
    const Image image = shot(View::looking_at({0, 0, 0}, {0, 0, -1}, {64, 64}));
    EXPECT_EQ(image.at(32, 42), black_pixel);
    EXPECT_TRUE(pixel_near(image.at(12, 42), grey_pixel(0.5f)));
    EXPECT_TRUE(pixel_near(image.at(52, 42), grey_pixel(0.5f)));
}

TEST_F(PaintedShapes, MeshesHideShapesUnlessTheyAreOnTopOrLieOnThem) {
    world.mesh(box(), unlit({0, 0, 1}));
    world.circle({0, 0, -2}, 0.2f);
    EXPECT_EQ(center_of(shot()), blue_pixel);
    world.circle({0, 0, 0.5f}, 0.2f, {.color = {0, 1, 0}});
    EXPECT_EQ(center_of(shot()), green_pixel);
    EXPECT_EQ(center_of(shot(View::looking_at({2, 1, 3}, {0, 0, 0.5f}, {64, 64}))), green_pixel);
    world.circle({0, 0, -2}, 0.2f, {.color = {1, 0, 0}, .on_top = true});
    EXPECT_EQ(center_of(shot()), red_pixel);
}

TEST_F(PaintedShapes, TheGroundHidesNothingOfFlatShapesOnIt) {
    const View low = View::looking_at({0, 1, 6}, {0, 0, 0}, {256, 128});
    world.rotate(-90_deg, {1, 0, 0});
    world.sector({0, 0}, 2, 0_deg, 280_deg);
    world.circle({0, 0}, 3, {.outline = 4});
    const Image alone = shot(low);
    scene.add(box({20, 1, 20}), unlit({0, 0, 0})).set_local_transform({{0, -0.5f, 0}});
    EXPECT_EQ(shot(low), alone);
}

TEST_F(PaintedShapes, ImagesAreUprightOnTheHudAndInTheWorld) {
    Image picture(2, 2, blue_pixel);
    picture.at(0, 0) = red_pixel;
    const Texture texture(picture, {.filter = Filter::Nearest});
    world.image(texture, {{-1, -1}, {1, 1}});
    const Image in_world = shot();
    EXPECT_EQ(in_world.at(4, 4), red_pixel);
    scene.begin_tick();
    hud.image(texture, {{0, 0}, {32, 32}});
    EXPECT_EQ(shot(), in_world);
    hud.clip({{0, 0}, {32, 20}}).image(texture, {{0, 0}, {32, 32}}, {.part = Rect{{0, 0}, {1, 1}}});
    EXPECT_EQ(count_pixels(shot(), red_pixel), 32 * 20);
}

} // namespace
} // namespace keel::test
