#include "assets/gltf_file.hpp"
#include "assets/image_files.hpp"
#include "support/errors.hpp"
#include "support/near.hpp"

namespace keel::test {
namespace {

Image red_image() {
    return {2, 1, {255, 0, 0}};
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const auto byte_at = [&](size_t i) { return i < bytes.size() ? static_cast<uint8_t>(bytes[i]) : 0; };
    std::string text;
    for (size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        text += digits[(byte_at(bit / 8) << 8 | byte_at(bit / 8 + 1)) >> (10 - bit % 8) & 63];
    }
    return text + std::string((4 - text.size() % 4) % 4, '=');
}

/// Two primitives, whose materials reach one image through two textures. View 1 holds a PNG.
GltfFile textured_file(const std::string& image, const std::string& use = "") {
    GltfFile file;
    file.add_view(encode(red_image(), ImageFormat::Png));
    file.primitive("'attributes': {'POSITION': 0}, 'material': 0}, {'attributes': {'POSITION': 0}, 'material': 1");
    file.set("materials", "[{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0" + use +
                              "}}}, {'pbrMetallicRoughness': {'baseColorTexture': {'index': 1}}}]");
    file.set("textures", "[{'source': 0}, {'source': 1, 'sampler': 0}]");
    file.set("samplers", "[{'magFilter': 9728, 'minFilter': 9729, 'wrapS': 33071, 'wrapT': 33648}]");
    file.set("images", fmt::format("[{{{0}}}, {{{0}}}, {{'bufferView': 0, 'name': 'unused and no image'}}]", image));
    return file;
}

TEST(GltfMaterials, CarryColourAlphaAndSides) {
    GltfFile file;
    EXPECT_EQ(file.load().nodes[0].material,
              (Material{.shading = Shading::Physical, .alpha = AlphaMode::Opaque, .metallic = 1, .roughness = 1}));

    file.primitive("'attributes': {'POSITION': 0}, 'material': 0");
    file.set("materials", "[{'pbrMetallicRoughness': {'baseColorFactor': [1, 0.5, 0, 0.25]}}]");
    EXPECT_EQ(file.load().nodes[0].material.color, (Color{1, 0.5f, 0, 0.25f}));
    EXPECT_FALSE(file.load().nodes[0].material.is_blended());
    EXPECT_TRUE(file.set("materials", "[{'alphaMode': 'BLEND'}]").load().nodes[0].material.is_blended());

    file.set(
        "materials",
        "[{'alphaMode': 'MASK', 'alphaCutoff': 0.25, 'doubleSided': true, 'extensions': {'KHR_materials_unlit': {}}}]");
    EXPECT_EQ(
        file.load().nodes[0].material,
        (Material{.shading = Shading::Unlit, .alpha = AlphaMode::Mask, .alpha_cutoff = 0.25f, .double_sided = true}));
}

TEST(GltfMaterials, OnlyUsedImagesAreDecodedAndEachOnce) {
    const Model model = textured_file("'bufferView': 1").load();
    const Texture& plain = model.nodes[1].material.texture;
    const Texture& sampled = model.nodes[2].material.texture;
    EXPECT_EQ(*plain.image(), red_image());
    EXPECT_EQ(plain.image(), sampled.image());
    EXPECT_EQ(plain.sampling(), Sampling{});
    EXPECT_EQ(sampled.sampling(), (Sampling{Filter::Nearest, Wrap::Clamp, Wrap::Mirror, false}));
    EXPECT_ERROR(textured_file("'bufferView': 0").load(), "model.glb: the image in bufferViews[0]: is not a PNG");
}

TEST(GltfMaterials, ATextureChoosesItsUvSetAndTransform) {
    GltfFile file = textured_file("'bufferView': 1",
                                  ", 'extensions': {'KHR_texture_transform': "
                                  "{'texCoord': 1, 'offset': [0, 1], 'scale': [2, 3], 'rotation': 1.5707963}}");
    file.add_array("VEC2", 3, std::vector<float>(6, 0));
    file.add_array("VEC2", 3, std::vector<float>(6, 1));
    file.primitive("'attributes': {'POSITION': 0, 'TEXCOORD_0': 1, 'TEXCOORD_1': 2}, 'material': 0");
    const ModelNode node = file.load().nodes[0];
    EXPECT_EQ(node.material.uv_set, 1);
    EXPECT_EQ(node.mesh.data()->second_uvs.at(0), vec2(1));
    EXPECT_TRUE(is_near(node.material.uv_transform * vec3(1, 0, 1), vec2(0, -1)));
    EXPECT_TRUE(is_near(node.material.uv_transform * vec3(0, 1, 1), vec2(3, 1)));
}

TEST(GltfMaterials, EachMapKeepsItsOwnSamplerUvSetAndTransform) {
    GltfFile file = textured_file("'bufferView': 1");
    file.primitive("'attributes': {'POSITION': 0}, 'material': 0");
    file.set("materials",
             "[{'pbrMetallicRoughness': {'metallicFactor': 0.25, 'metallicRoughnessTexture': {'index': 1}},"
             " 'normalTexture': {'index': 0, 'scale': 2, 'extensions': {'KHR_texture_transform': {'offset': [3, 4]}}},"
             " 'occlusionTexture': {'index': 0, 'texCoord': 1, 'strength': 0.5},"
             " 'emissiveTexture': {'index': 0}, 'emissiveFactor': [1, 0.5, 0],"
             " 'extensions': {'KHR_materials_emissive_strength': {'emissiveStrength': 4}}}]");
    const Material actual = file.load().nodes[0].material;
    const Texture plain = actual.emissive_map.texture;
    ASSERT_TRUE(plain);
    EXPECT_EQ(actual, (Material{.shading = Shading::Physical,
                                .alpha = AlphaMode::Opaque,
                                .metallic = 0.25f,
                                .roughness = 1,
                                .emissive = {4, 2, 0},
                                .metal_rough_map = {plain.with({Filter::Nearest, Wrap::Clamp, Wrap::Mirror, false})},
                                .normal_map = {plain, glm::mat3x2(1, 0, 0, 1, 3, 4)},
                                .normal_scale = 2,
                                .occlusion_map = {.texture = plain, .uv_set = 1},
                                .occlusion_strength = 0.5f,
                                .emissive_map = {plain}}));
}

TEST(GltfMaterials, AThirdUvSetTakesThePlaceOfAnUnusedOne) {
    GltfFile file = textured_file("'bufferView': 1", ", 'texCoord': 2");
    file.add_array("VEC2", 3, std::vector<float>(6, 7));
    const ModelNode node =
        file.primitive("'attributes': {'POSITION': 0, 'TEXCOORD_2': 1}, 'material': 0").load().nodes[0];
    EXPECT_EQ(node.material.uv_set, 1);
    EXPECT_EQ(node.mesh.data()->second_uvs.at(0), vec2(7));
}

TEST(GltfMaterials, SpecularGlossinessAndGlassAreImitated) {
    GltfFile file = textured_file("'bufferView': 1");
    file.set("materials",
             "[{'extensions': {'KHR_materials_pbrSpecularGlossiness':"
             "   {'diffuseFactor': [0, 1, 0, 1], 'diffuseTexture': {'index': 0}, 'glossinessFactor': 0.25}}},"
             " {'pbrMetallicRoughness': {'metallicFactor': 0},"
             "  'extensions': {'KHR_materials_transmission': {'transmissionFactor': 1}}}]");
    const Model model = file.load();
    const Material& glossy = model.nodes[1].material;
    EXPECT_EQ(glossy.color, (Color{0, 1, 0}));
    EXPECT_TRUE(glossy.texture);
    EXPECT_EQ(glossy.metallic, 0);
    EXPECT_EQ(glossy.roughness, 0.75f);
    EXPECT_TRUE(model.nodes[2].material.is_blended());
    EXPECT_LT(model.nodes[2].material.color.a, 0.5f);
}

TEST(GltfFiles, JsonMayHoldHugeIntegersAndBePaddedWithZeros) {
    EXPECT_EQ(GltfFile().set("extras", "[340282346638528859811704183484516925440]").load().triangle_count(), 1u);
    const ScratchFolder folder;
    write_file(folder / "a.bin", GltfFile().data());
    write_file(folder / "a.gltf", GltfFile().json("a.bin") + std::string(3, '\0'));
    EXPECT_EQ(load_model(folder / "a.gltf").triangle_count(), 1u);
}

TEST(GltfMaterials, AMissingTextureIsAPlaceholderNamedOnce) {
    testing::internal::CaptureStderr();
    const Model model = textured_file("'uri': 'gone.png'").load();
    EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::MatchesRegex("[^\n]*gone.png is missing[^\n]*\n"));
    EXPECT_EQ(model.nodes[2].material.texture.image()->at(0, 0), (Pixel{255, 0, 255}));
}

TEST(GltfMaterials, ARequiredRefinementLoadsAndSaysSo) {
    testing::internal::CaptureStderr();
    EXPECT_EQ(GltfFile().set("extensionsRequired", "['KHR_materials_sheen']").load().triangle_count(), 1u);
    EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr("without KHR_materials_sheen"));
}

TEST(GltfFiles, UrisMayBeEncodedOrPlainAndTheFileMayHaveAByteOrderMark) {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder / "my art");
    save_png(red_image(), folder / "my art" / path_from_utf8("배+1 5%.png"));
    for (const char* uri : {"my%20art/%EB%B0%b0+1%205%25.png", "my art/배+1 5%.png", R"(my art\\배+1 5%.png)"}) {
        const GltfFile file = textured_file(fmt::format("'uri': '{}'", uri));
        write_file(folder / "a+b c.bin", file.data() + "a file may be longer than its buffer");
        write_file(folder / "SHIP.GLTF", "\xEF\xBB\xBF" + file.json("a+b%20c.bin"));
        EXPECT_EQ(*load_model(folder / "SHIP.GLTF").nodes[1].material.texture.image(), red_image()) << uri;
    }
}

TEST(GltfFiles, DataUrisHoldBuffersAndImages) {
    const ScratchFolder folder;
    const Bytes png = encode(red_image(), ImageFormat::Png);
    const GltfFile file =
        textured_file("'uri': 'data:image/png;base64," + base64(std::string(png.begin(), png.end())) + "'");
    write_file(folder / "a.gltf", file.json("data:application/octet-stream;base64," + base64(file.data())));
    const Model model = load_model(folder / "a.gltf");
    EXPECT_EQ(model.bounds(), (Box{{-1, 0, 0}, {0, 2, 0}}));
    EXPECT_EQ(*model.nodes[1].material.texture.image(), red_image());
}

} // namespace
} // namespace keel::test
