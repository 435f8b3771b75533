#include "render/stage.hpp"

namespace keel::test {
namespace {

class Shadings : public Stage {
protected:
    void shine_from(vec3 toward) { sun.get<DirectionalLight>().direction = -toward; }
    Pixel show(const Material& material) {
        card.set_material(material);
        return center_of(shot());
    }

    Node sun = scene.add(DirectionalLight{.direction = {0, 0, -1}, .shadows = false});
    Node card = scene.add(quad(vec2(2)));
};

Image two_texels(Pixel left, Pixel right) {
    Image image(2, 1, left);
    image.at(1, 0) = right;
    return image;
}

TEST_F(Shadings, GouraudBlendsTheLightOfTheVertices) {
    MeshData data = *card.mesh().data();
    for (size_t i = 0; i < data.positions.size(); ++i) data.normals[i] = {0.8f * data.positions[i].x, 0, 0.6f};
    card.set_mesh(Mesh(data));
    EXPECT_TRUE(pixel_near(show({.shading = Shading::Gouraud}), grey_pixel(0.6f)));
    EXPECT_TRUE(pixel_near(show({.shading = Shading::Lambert}), white_pixel));
}

TEST_F(Shadings, ANormalMapLeansTheSameWayWithOrWithoutTangents) {
    // Toward the right and the top of the image.
    const vec3 lean{0.6f, 0.2f, 0.775f};
    Material material{.double_sided = true, .normal_map = {Image(1, 1, {204, 153, 226})}};
    const vec3 toward_sun = glm::normalize(vec3(3, 1, 4));
    shine_from(toward_sun);
    const auto expect_normal = [&](vec3 normal, const char* when) {
        EXPECT_TRUE(pixel_near(show(material), grey_pixel(glm::dot(glm::normalize(normal), toward_sun)), 2)) << when;
    };

    MeshData data = *card.mesh().data();
    for (const size_t tangent_count : {size_t{0}, data.positions.size()}) {
        SCOPED_TRACE(tangent_count);
        data.tangents.assign(tangent_count, {1, 0, 0, 1});
        card.set_mesh(Mesh(data));
        expect_normal(lean, "as it is");
        card.set_local_scale({-2, 1, 1});
        expect_normal({-lean.x, lean.y, lean.z}, "mirrored");
        card.set_local_scale({-1, 1, -1});
        expect_normal({lean.x, -lean.y, lean.z}, "from behind");
        card.set_local_scale(1);
        material.normal_map.uv_transform = {{0, 3}, {-3, 0}, {0, 0}};
        expect_normal({-lean.y, lean.x, lean.z}, "with the image's right pointing up");
        material.normal_map.uv_transform = glm::mat3x2(1);
        material.normal_scale = 0.5f;
        expect_normal({lean.x / 2, lean.y / 2, lean.z}, "scaled");
        material.normal_scale = 1;
    }
}

TEST_F(Shadings, EachMapHasItsOwnUvsAndOnlyTheEmissiveOneIsSrgb) {
    scene.environment().ambient = {1, 0, 0};
    shine_from({0, 0, -1});
    MeshData data = *card.mesh().data();
    data.uvs.assign(data.positions.size(), {0.25f, 0.5f});
    data.second_uvs.assign(data.positions.size(), {0.75f, 0.5f});
    card.set_mesh(Mesh(data));

    const Texture halves = two_texels(white_pixel, {128, 128, 128});
    Material material{
        .emissive = {0, 2, 0}, .occlusion_map = {halves}, .emissive_map = {.texture = halves, .uv_set = 1}};
    const float emitted = 2 * srgb_to_linear(128.0f / 255);
    EXPECT_TRUE(pixel_near(show(material), to_pixel({1, emitted, 0})));
    material.occlusion_map.uv_transform[2] = {0.5f, 0};
    EXPECT_TRUE(pixel_near(show(material), to_pixel({0.5f, emitted, 0})));
    material.occlusion_strength = 0.5f;
    EXPECT_TRUE(pixel_near(show(material), to_pixel({0.75f, emitted, 0})));
}

TEST_F(Shadings, TheMetalRoughMapMultipliesTheFactors) {
    shine_from({1, 0, 2});
    Material material{.color = {0.8f, 0.4f, 0.1f}, .shading = Shading::Physical, .metallic = 0.8f, .roughness = 0.4f};
    const Pixel by_factors = show(material);
    material.metallic = material.roughness = 1;
    EXPECT_FALSE(pixel_near(show(material), by_factors, 10));
    material.metal_rough_map = {Image(1, 1, {0, 102, 204})};
    EXPECT_TRUE(pixel_near(show(material), by_factors));
}

TEST_F(Shadings, OnlyLitSurfacesEmitAndAreExposed) {
    scene.environment().exposure = 0.5f;
    Material material{.color = {0.5f, 0.5f, 0}, .emissive = {0.25f, 0, 1}};
    EXPECT_TRUE(pixel_near(show(material), to_pixel({0.375f, 0.25f, 0.5f})));
    material.shading = Shading::Unlit;
    EXPECT_TRUE(pixel_near(show(material), to_pixel(material.color)));
}

TEST_F(Shadings, LinesAndPointsAreOnePixelWideAndLitOnlyWithNormals) {
    shine_from({0, 0.8f, 0.6f});
    constexpr float mid_pixel = 1.0f / 32;
    MeshData data{.positions = {{mid_pixel - 0.5f, mid_pixel, 0}, {mid_pixel + 0.5f, mid_pixel, 0}},
                  .topology = Topology::Points};
    card.set_mesh(Mesh(data));
    EXPECT_EQ(count_pixels(shot(), white_pixel), 2u);
    EXPECT_EQ(draw().triangles, 0u);

    data.topology = Topology::Lines;
    data.normals.assign(2, {0, 0, 1});
    card.set_mesh(Mesh(data));
    const Image line = shot();
    EXPECT_TRUE(pixel_near(line.at(16, 15), grey_pixel(0.6f)));
    EXPECT_NEAR(static_cast<double>(line.pixels().size() - count_pixels(line, black_pixel)), 16, 1);
}

TEST_F(Shadings, TintedNodesAreOneDrawCall) {
    card.set_material(unlit({1, 1, 0.5f})).set_local_scale(0.25f);
    card.clone().set_local_position({-0.5f, 0, 0}).set_tint({0.5f, 0, 1});
    card.clone().set_local_position({0.5f, 0, 0}).set_tint({0, 1, 0});
    EXPECT_EQ(draw().draw_calls, 1u);
    const Image image = renderer.screenshot();
    EXPECT_TRUE(pixel_near(image.at(8, 16), to_pixel({0.5f, 0, 0.5f})));
    EXPECT_TRUE(pixel_near(image.at(16, 16), to_pixel({1, 1, 0.5f})));
    EXPECT_EQ(image.at(24, 16), green_pixel);
}

TEST_F(Shadings, ATranslucentTintFadesEveryAlphaMode) {
    scene.add(quad(), unlit({0, 0, 1})).set_local_position({0, 0, -1});
    card.set_tint({1, 1, 1, 0.25f});
    Material material = unlit({1, 0, 0, 0.6f});
    EXPECT_TRUE(pixel_near(show(material), to_pixel({0.15f, 0, 0.85f})));
    for (const AlphaMode mode : {AlphaMode::Opaque, AlphaMode::Mask}) {
        material.alpha = mode;
        EXPECT_TRUE(pixel_near(show(material), to_pixel({0.25f, 0, 0.75f})));
    }
    card.set_tint({});
    EXPECT_EQ(center_of(shot()), red_pixel);
}

} // namespace
} // namespace keel::test
