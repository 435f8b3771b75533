#include <keel/assets/primitives.hpp>
#include <keel/render/renderer.hpp>
#include <keel/scene/scene.hpp>

#include "support/rendering.hpp"

namespace keel::test {
namespace {

constexpr int levels_per_side = 16;

Pixel pixel_of_level(int level) {
    return {uint8_t(level), uint8_t(255 - level), uint8_t(level * 7)};
}

/// Shows each of the 256 levels in one pixel, as a square that `add_square` makes, and expects it back unchanged.
void expect_every_level(FunctionRef<Node(Scene&, Pixel)> add_square) {
    Scene scene;
    constexpr float side = 2.0f / levels_per_side;
    for (int level = 0; level < 256; ++level) {
        const vec2 cell = vec2(ivec2(level % levels_per_side, level / levels_per_side)) + 0.5f;
        add_square(scene, pixel_of_level(level))
            .set_local_position({cell.x * side - 1, 1 - cell.y * side, 0})
            .set_local_scale(side);
    }
    const Image image = Renderer({.antialiasing = false}).render(scene, front_view(ivec2(levels_per_side)));
    for (int level = 0; level < 256; ++level) EXPECT_EQ(image.pixels()[level], pixel_of_level(level));
}

TEST(Encoding, EveryLevelOfAMaterialComesBack) {
    expect_every_level([](Scene& scene, Pixel pixel) {
        return scene.add(quad(), {.color = to_color(pixel), .shading = Shading::Unlit});
    });
}

TEST(Encoding, EveryLevelOfAVertexColorComesBack) {
    expect_every_level([](Scene& scene, Pixel pixel) {
        MeshData data = *quad().data();
        data.colors.assign(data.positions.size(), to_color(pixel));
        return scene.add(Mesh(data), {.shading = Shading::Unlit});
    });
}

TEST(Encoding, VertexColorsBlendAsLight) {
    MeshData data = *quad(vec2(2)).data();
    for (const vec3 position : data.positions) data.colors.push_back(position.x < 0 ? Color{0, 0, 0} : Color{1, 1, 1});
    Scene scene;
    scene.add(Mesh(data), {.shading = Shading::Unlit});
    const Image image = Renderer({.antialiasing = false}).render(scene, front_view({33, 33}));
    EXPECT_TRUE(pixel_near(center_of(image), grey_pixel(0.5f)));
}

TEST(Encoding, TheBackgroundIsTheSameWithAndWithoutMeshes) {
    Renderer renderer({.antialiasing = false});
    Scene scene;
    const Node speck = scene.add(quad(vec2(0.1f)));
    for (int level = 0; level < 255; level += 5) {
        // Half way between two levels, where any difference in rounding shows.
        const vec4 between =
            (to_color(pixel_of_level(level)).to_vec4() + to_color(pixel_of_level(level + 1)).to_vec4()) / 2.0f;
        scene.environment().background = Color{between.r, between.g, between.b};
        speck.set_visible(true);
        const Pixel with_mesh = renderer.render(scene, front_view()).at(0, 0);
        speck.set_visible(false);
        EXPECT_EQ(with_mesh, renderer.render(scene, front_view()).at(0, 0));
    }
}

} // namespace
} // namespace keel::test
