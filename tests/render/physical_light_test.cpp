#include "render/stage.hpp"

namespace keel::test {
namespace {

using PhysicalLight = Stage;
using SkyLight = Stage;

Material physical_surface(Color color, float metallic, float roughness) {
    return {.color = color, .shading = Shading::Physical, .metallic = metallic, .roughness = roughness};
}

// Head on, pi * D * V is 1 / (4 * roughness^4), and the Fresnel term is 0.04, or a metal's colour.
TEST_F(PhysicalLight, HeadOnItIsWhatTheSpecificationGives) {
    scene.add(DirectionalLight{.direction = {0, 0, -1}, .intensity = 0.2f, .shadows = false});
    const Node node = scene.add(quad(), physical_surface({1, 0.5f, 0}, 0, 0.5f));
    EXPECT_TRUE(
        pixel_near(center_of(shot()), to_pixel({0.2f * (0.96f + 0.16f), 0.2f * (0.48f + 0.16f), 0.2f * 0.16f})));
    node.set_material(physical_surface({1, 0.5f, 0}, 1, 0.5f));
    EXPECT_TRUE(pixel_near(center_of(shot()), to_pixel({0.8f, 0.4f, 0})));
}

TEST_F(PhysicalLight, ALampAndASunOfOneStrengthLookAlike) {
    const vec3 toward(0.6f, 0, 0.8f);
    scene.add(quad(), physical_surface({0.9f, 0.6f, 0.3f}, 0.5f, 0.6f));
    const Node sun = scene.add(DirectionalLight{.direction = -toward, .shadows = false});
    const Pixel by_sun = center_of(shot(front_view({33, 33})));
    sun.destroy();
    scene.add(PointLight{.intensity = 9}).move(toward * 3.0f);
    EXPECT_TRUE(pixel_near(center_of(shot(front_view({33, 33}))), by_sun));
    EXPECT_GT(by_sun.r, 100);
}

TEST_F(PhysicalLight, WhiteInEvenSurroundingsNeitherGainsNorLoses) {
    constexpr Color black{0, 0, 0};
    scene.environment() = {.ambient = {0.5f, 0.5f, 0.5f}, .sky = black, .horizon = black, .ground = black};
    scene.add(DirectionalLight{.intensity = 0, .shadows = false});
    const Node ball = scene.add(sphere(1));
    for (const float metallic : {0.0f, 1.0f}) {
        for (const float roughness : {0.0f, 0.5f, 1.0f}) {
            ball.set_material(physical_surface({}, metallic, roughness));
            const Image image = shot();
            for (const int x : {16, 24, 30}) EXPECT_TRUE(pixel_near(image.at(x, 16), {188, 188, 188}, 2));
        }
    }
}

TEST_F(SkyLight, ItComesFromAboveUntilTheAmbientIsSet) {
    scene.environment() = {.sky = {0, 0, 1}, .horizon = {0, 0, 1}, .ground = {0.5f, 0, 0}};
    scene.add(DirectionalLight{.intensity = 0, .shadows = false});
    const Node ball = scene.add(sphere(1));
    for (const Material& material : {physical_surface({}, 1, 0), Material{}}) {
        ball.set_material(material);
        const Image image = shot();
        EXPECT_GT(image.at(16, 4).b, image.at(16, 4).r + 50);
        EXPECT_GT(image.at(16, 27).r, image.at(16, 27).b + 50);
    }
    scene.environment().ambient = {0.5f, 0.5f, 0.5f};
    const Image image = shot();
    EXPECT_TRUE(pixel_near(image.at(16, 4), {188, 188, 188}));
    EXPECT_TRUE(pixel_near(image.at(16, 27), {188, 188, 188}));
}

TEST_F(SkyLight, TheSunShowsWhereItsLightComesFrom) {
    scene.environment() = {};
    scene.add(DirectionalLight{.direction = {1, -1, 0}});
    const Image image = shot(View::looking_at({0, 0, 0}, {-1, 1, 0}, {33, 33}));
    EXPECT_EQ(center_of(image), white_pixel);
    EXPECT_LT(image.at(18, 16).r, 250);
    EXPECT_GT(image.at(18, 16).r, image.at(32, 16).r + 20);
}

TEST_F(SkyLight, LampsLightVerticesThatAreOutOfView) {
    scene.add(quad(vec2(8)), {.shading = Shading::Gouraud});
    // Each corner is 6 m away, at a cosine of 1/3.
    scene.add(PointLight{.intensity = 54, .range = 1000}).move({0, 0, 2});
    EXPECT_TRUE(pixel_near(center_of(shot()), {188, 188, 188}));
}

} // namespace
} // namespace keel::test
