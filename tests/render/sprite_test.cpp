#include <keel/scene/sprite.hpp>

#include <keel/core/parallel.hpp>

#include "render/stage.hpp"

#include <random>

namespace keel::test {
namespace {

using Sprites = Stage;

/// Red and green above, blue and white below.
Texture four_color_texture() {
    Image image(2, 2, white_pixel);
    image.at(0, 0) = red_pixel;
    image.at(1, 0) = green_pixel;
    image.at(0, 1) = blue_pixel;
    return {image, {.filter = Filter::Nearest}};
}

std::array<Pixel, 4> quarters_of(const Image& image) {
    return {image.at(12, 12), image.at(20, 12), image.at(12, 20), image.at(20, 20)};
}

View flat_view(vec2 center, float height) {
    return View::looking_at({center, 10}, {center, 0}, {32, 32},
                            {.projection = Projection::Orthographic, .height = height});
}

TEST_F(Sprites, StandUprightAndFlipAndTurn) {
    const Node node = scene.add(Sprite{.texture = four_color_texture(), .size = {1, 1}});
    EXPECT_EQ(quarters_of(shot()), (std::array{red_pixel, green_pixel, blue_pixel, white_pixel}));
    node.get<Sprite>().flip_x = true;
    EXPECT_EQ(quarters_of(shot()), (std::array{green_pixel, red_pixel, white_pixel, blue_pixel}));
    node.get<Sprite>().flip_y = true;
    EXPECT_EQ(quarters_of(shot()), (std::array{white_pixel, blue_pixel, green_pixel, red_pixel}));
    node.turn_2d(degrees(90));
    EXPECT_EQ(quarters_of(shot()), (std::array{blue_pixel, red_pixel, white_pixel, green_pixel}));
}

TEST_F(Sprites, SizeFollowsThePixelsAndThePivotLiesOnTheNode) {
    auto& sprite = scene.add(Sprite{.texture = Image(100, 50, white_pixel)}).get<Sprite>();
    EXPECT_EQ(count_pixels(shot(), white_pixel), 16u * 8);
    sprite.size = {auto_size, 0.25f};
    EXPECT_EQ(count_pixels(shot(), white_pixel), 8u * 4);
    sprite.size = {0, 1};
    EXPECT_EQ(count_pixels(shot(), white_pixel), 0u);
    sprite = {.pivot = {0, 0}, .tint = {1, 0, 0}};
    EXPECT_EQ(quarters_of(shot()), (std::array{black_pixel, red_pixel, black_pixel, black_pixel}));
}

TEST_F(Sprites, BlendInLinearLight) {
    scene.add(Sprite{.tint = {1, 0, 0}});
    const Node top = scene.add(Sprite{.tint = {0, 1, 0, 0.5f}});
    EXPECT_TRUE(pixel_near(center_of(shot()), {188, 188, 0}));
    top.get<Sprite>().blend = Blend::Additive;
    EXPECT_TRUE(pixel_near(center_of(shot()), {255, 188, 0}));
}

TEST_F(Sprites, GoByLayerThenDepthThenAge) {
    const Node doomed = scene.add(Sprite{});
    const Node red = scene.add(Sprite{.tint = {1, 0, 0}});
    doomed.destroy();
    const Node green = scene.add(Sprite{.tint = {0, 1, 0}});
    EXPECT_EQ(center_of(shot()), green_pixel);
    red.set_local_position({0, 0, 1e-9f});
    EXPECT_EQ(center_of(shot()), red_pixel);
    red.get<Sprite>().layer = -1;
    EXPECT_EQ(center_of(shot()), green_pixel);
    green.set_visible(false);
    EXPECT_EQ(center_of(shot()), red_pixel);
}

TEST_F(Sprites, ThousandsWithMixedTexturesKeepTheirOrder) {
    constexpr int side = 32;
    for (const size_t texture_count : {8, 11}) {
        std::vector<Texture> textures;
        textures.reserve(texture_count);
        for (size_t i = 0; i < texture_count; ++i) textures.emplace_back(Image(1, 1, {uint8_t(20 * i), 0, 255}));
        std::mt19937 random(3);
        Image expected(side, side);
        std::vector top(size_t{side} * side, std::pair(-9, -9));
        for (int i = 0; i < 5000; ++i) {
            const auto pick = [&](size_t count) { return static_cast<int>(random() % count); };
            const ivec2 pixel{pick(side), pick(side + 4)};
            const std::pair rank{pick(3) - 1, pick(3) - 1};
            const Texture& texture = textures[pick(texture_count)];
            scene.add(Sprite{.texture = texture, .size = {1, 1}, .pivot = {0, 1}, .layer = rank.first})
                .set_local_position(vec3(pixel.x, -pixel.y, rank.second));
            if (pixel.y >= side || rank < top[pixel.y * side + pixel.x]) continue;
            top[pixel.y * side + pixel.x] = rank;
            expected.at(pixel.x, pixel.y) = texture.image()->at(0, 0);
        }
        const View view = flat_view({16, -16}, side);
        const FrameStats stats = draw(view);
        EXPECT_EQ(renderer.screenshot(), expected);
        EXPECT_EQ(stats.culling.objects, 5000u);
        EXPECT_GT(stats.culling.frustum_culled, 300u);
        EXPECT_LE(stats.draw_calls, texture_count == 8 ? 3u : 500u);
        const ThreadLimit limit(1);
        EXPECT_EQ(renderer.render(scene, view, {.culling = false}), expected);
        for (const Node node : scene.top_nodes()) node.destroy();
    }
}

TEST_F(Sprites, AreBlendedBetweenTicks) {
    const Node node = scene.add(Sprite{});
    const Image centered = shot();
    node.set_local_position({-1, 0, 0});
    scene.begin_tick();
    node.set_local_position({1, 0, 0});
    EXPECT_NE(shot(), centered);
    EXPECT_EQ(renderer.render(scene, front_view(), {.blend = 0.5f}), centered);
}

TEST_F(Sprites, HideBehindMeshesAndBillboardsFaceTheCamera) {
    const Node node = scene.add(Sprite{.layer = 5});
    scene.add(quad(), unlit({1, 0, 0})).set_local_position({0.5f, 0, 1});
    EXPECT_EQ(quarters_of(shot()), (std::array{white_pixel, red_pixel, white_pixel, red_pixel}));
    const View side = View::looking_at({10, 0, 0}, {0, 0, 0}, {32, 32}, front_view().lens());
    EXPECT_EQ(count_pixels(shot(side), white_pixel), 0u);
    node.get<Sprite>().billboard = true;
    EXPECT_EQ(count_pixels(shot(side), white_pixel), 16u * 16);
}

TEST_F(Sprites, RegionsTakeNothingFromTheirNeighboursAtAnyScale) {
    for (const auto& [side, first, last] : {std::array{128, 32, 64}, {101, 13, 70}, {75, 20, 21}}) {
        Image image(side, side, red_pixel);
        for (int y = first; y < last; ++y) std::fill_n(&image.at(first, y), last - first, green_pixel);
        const Node node = scene.add(Sprite{.texture = image, .region = Rect{ivec2(first), ivec2(last)}});
        node.turn_2d(degrees(20));
        for (const float size : {0.11f, 0.2f, 0.45f, 0.9f, 1.4f, 1.9f}) {
            node.get<Sprite>().size = vec2(size);
            const Image picture = shot();
            EXPECT_GT(count_pixels(picture, green_pixel), 0u);
            EXPECT_EQ(count_pixels(picture, green_pixel) + count_pixels(picture, black_pixel), 32u * 32)
                << side << size;
        }
        node.destroy();
    }
}

TEST_F(Sprites, ARegionAtItsOwnSizeIsExact) {
    Image image(37, 41);
    std::mt19937 random(5);
    for (Pixel& pixel : image.pixels()) pixel.g = random() % 2 == 0 ? 0 : 255;
    scene.add(Sprite{.texture = image, .region = Rect::at({3, 7}, {32, 32}), .size = {2, 2}});
    const Image picture = shot();
    for (int i = 0; i < 32 * 32; ++i)
        ASSERT_EQ(picture.at(i % 32, i / 32).g > 128, image.at(3 + i % 32, 7 + i / 32).g > 128);
}

TEST_F(Sprites, ClearTexelsLeaveNoFringeOnAnything) {
    scene.environment().background = Color{1, 1, 1};
    Image image(64, 64, {0, 0, 0, 0});
    for (int y = 11; y < 50; ++y) std::fill_n(&image.at(11, y), 30, white_pixel);
    const Texture texture(image);
    for (const float size : {0.3f, 1.9f, 9.0f}) {
        scene.add(Sprite{.texture = texture, .size = vec2(size)});
        scene.add(quad(vec2(size)), {.texture = texture, .shading = Shading::Unlit, .alpha = AlphaMode::Blend});
    }
    const Image picture = shot();
    for (const Pixel pixel : picture.pixels()) ASSERT_TRUE(pixel_near(pixel, white_pixel, 3));
}

TEST_F(Sprites, RepeatToFillAnyViewAndScrollByTheirParallax) {
    auto& sprite =
        scene.add(Sprite{.texture = four_color_texture(), .size = {1, 1}, .repeat = Repeat::Both}).get<Sprite>();
    const Image home = shot();
    EXPECT_EQ(count_pixels(home, red_pixel), 16u * 16);
    EXPECT_EQ(shot(flat_view({100000, -70000}, 2)), home);
    EXPECT_EQ(count_pixels(shot(flat_view({3, 3}, 5000)), black_pixel), 0u);

    const Image scrolled = shot(flat_view({0.25f, 0}, 2));
    EXPECT_NE(scrolled, home);
    sprite.parallax = {0.25f, 0};
    EXPECT_EQ(shot(flat_view({1, 0.3f}, 2)), scrolled);
    sprite.repeat = Repeat::X;
    sprite.region = Rect{{0, 0}, {2, 1}};
    EXPECT_EQ(count_pixels(shot(), red_pixel), 16u * 16);
    EXPECT_EQ(count_pixels(shot(), black_pixel), 32u * 16);
}

TEST_F(Sprites, BadValuesAreClearErrors) {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    EXPECT_ERROR(scene.add(Sprite{.size = {nan, 1}}), "Sprite: the size");
    EXPECT_ERROR(scene.add(Sprite{.texture = four_color_texture(), .region = Rect{{0, 0}, {3, 1}}}), "2x2");
    EXPECT_EQ(scene.node_count(), 0u);
    scene.add(Sprite{});
    auto& sprite = scene.add(Sprite{}).get<Sprite>();
    for (const Sprite& bad : {Sprite{.size = {1, nan}}, Sprite{.pixels_per_unit = 0}, Sprite{.pivot = {nan, 0}},
                              Sprite{.tint = {1, 1, nan}}, Sprite{.parallax = {0, nan}}, Sprite{.region = Rect()}}) {
        sprite = bad;
        EXPECT_ERROR(shot(), "Sprite: ");
    }
}

} // namespace
} // namespace keel::test
