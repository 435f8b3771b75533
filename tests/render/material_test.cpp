#include "render/stage.hpp"

namespace keel::test {
namespace {

class Materials : public Stage {
protected:
    /// The view filled by one quad.
    Image show(const Material& material, ivec2 size = {32, 32}) {
        card.set_material(material);
        return shot(front_view(size));
    }

    Node card = scene.add(quad(vec2(2)));
};

Material showing(const Texture& texture) {
    return {.texture = texture, .shading = Shading::Unlit};
}

/// Red and green over blue and white.
Image four_colors() {
    Image image(2, 2, white_pixel);
    image.at(0, 0) = red_pixel;
    image.at(1, 0) = green_pixel;
    image.at(0, 1) = blue_pixel;
    return image;
}

/// Black and white columns.
Image stripes(int side, int stripe_width) {
    Image image(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) image.at(x, y) = x / stripe_width % 2 == 0 ? black_pixel : white_pixel;
    }
    return image;
}

TEST_F(Materials, ATextureIsUprightAndKeepsItsColours) {
    Image image(16, 16);
    uint8_t level = 0;
    for (Pixel& pixel : image.pixels()) {
        pixel = {level, static_cast<uint8_t>(255 - level), 77};
        ++level;
    }
    const Image drawn = show(showing(image), image.size());
    for (size_t i = 0; i < image.pixels().size(); ++i) EXPECT_TRUE(pixel_near(drawn.pixels()[i], image.pixels()[i]));
}

TEST_F(Materials, MipmapsAverageInLinearLight) {
    const Texture texture(stripes(256, 1));
    EXPECT_TRUE(pixel_near(center_of(show(showing(texture), {5, 5})), {188, 188, 188}));
    const Image sharp = show(showing(texture.with({.filter = Filter::Nearest, .mipmaps = false})), {5, 5});
    EXPECT_EQ(count_pixels(sharp, black_pixel) + count_pixels(sharp, white_pixel), 25u);
}

TEST_F(Materials, OddSizesHaveEveryMipmap) {
    EXPECT_TRUE(pixel_near(center_of(show(showing(Image(301, 3, {10, 120, 240})), {1, 1})), {10, 120, 240}));
}

TEST_F(Materials, WrappingAndTheUvTransformChooseTheTexel) {
    const auto top_left_with = [&](Wrap wrap, vec2 offset) {
        Material material =
            showing({four_colors(), {.filter = Filter::Nearest, .wrap_u = wrap, .wrap_v = Wrap::Clamp}});
        material.uv_transform[2] = offset;
        return show(material).at(8, 8);
    };
    EXPECT_EQ(top_left_with(Wrap::Repeat, {1, 0}), red_pixel);
    EXPECT_EQ(top_left_with(Wrap::Clamp, {2, 0}), green_pixel);
    EXPECT_EQ(top_left_with(Wrap::Mirror, {1, 0}), green_pixel);
    EXPECT_EQ(top_left_with(Wrap::Mirror, {1.5f, 0}), red_pixel);
    EXPECT_EQ(top_left_with(Wrap::Repeat, {0, 1}), blue_pixel);

    Material sheared = showing({four_colors(), {.filter = Filter::Nearest}});
    sheared.uv_transform = {{0, 1}, {0, 0}, {0.25f, 0}};
    EXPECT_EQ(show(sheared).at(24, 8), blue_pixel);
}

TEST_F(Materials, ColourTextureAndVertexColoursMultiply) {
    MeshData data = *quad(vec2(2)).data();
    data.colors.assign(data.positions.size(), {0.5f, 1, 1});
    Material material = showing(Image(1, 1, to_pixel({1, 1, 0.25f})));
    material.color = {0.5f, 0.5f, 1};
    for (const bool with_uvs : {true, false}) {
        if (!with_uvs) data.uvs.clear();
        card.set_mesh(Mesh(data));
        EXPECT_TRUE(pixel_near(center_of(show(material)), to_pixel({0.25f, 0.5f, 0.25f})));
    }
}

TEST_F(Materials, AlphaIsIgnoredMaskedOrBlended) {
    scene.add(quad(vec2(2)), unlit({0, 0, 1})).set_local_position({0, 0, -1});
    Image image(2, 1, {255, 0, 0, 51});
    image.at(1, 0).a = 204;
    Material material = showing({image, {.filter = Filter::Nearest}});
    EXPECT_EQ(show(material).at(8, 16), red_pixel);

    material.alpha = AlphaMode::Mask;
    const Image masked = show(material);
    EXPECT_EQ(masked.at(8, 16), blue_pixel);
    EXPECT_EQ(masked.at(24, 16), red_pixel);
    material.alpha_cutoff = 0.9f;
    EXPECT_EQ(show(material).at(24, 16), blue_pixel);

    material.alpha = AlphaMode::Blend;
    EXPECT_TRUE(pixel_near(show(material).at(8, 16), to_pixel({0.2f, 0, 0.8f})));
}

TEST_F(Materials, BlendedSurfacesGoFarToNearOverTheSky) {
    card.destroy();
    scene.environment() = {.sky = {0, 0, 1}, .horizon = {0, 0, 1}};
    const Material red = unlit({1, 0, 0, 0.5f});
    scene.add(quad(), red).set_local_position({0, 0, 3});
    scene.add(quad(), red).set_local_position({0, 0, 1});
    scene.add(quad(), unlit({0, 1, 0, 0.5f})).set_local_position({0, 0, 2});
    EXPECT_TRUE(pixel_near(center_of(shot()), to_pixel({0.625f, 0.25f, 0.125f}), 2));

    scene.add(quad(), unlit({0, 0, 0})).set_local_position({0, 0, 2.5f});
    EXPECT_TRUE(pixel_near(center_of(shot()), to_pixel({0.5f, 0, 0})));
}

TEST_F(Materials, AnisotropyKeepsASquashedTextureSharp) {
    card.set_local_scale({1, 0.125f, 1});
    const auto contrast = [](const Image& image) { return image.at(6, 16).r - image.at(2, 16).r; };
    const int blurred = contrast(show(showing(stripes(32, 4))));
    const int sharp = contrast(Renderer({.antialiasing = false, .anisotropy = true}).render(scene, front_view()));
    EXPECT_LT(blurred, 10);
    EXPECT_GT(sharp, 100);
}

} // namespace
} // namespace keel::test
