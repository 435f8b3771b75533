#include "core/little_endian.hpp"
#include "model_folder.hpp"

namespace keel::test {
namespace {

class DirectXFile : public ModelFolder {
protected:
    /// A triangle that a left-handed viewer at -Z sees clockwise, whose tip a bone carries 3 along +Z in 2 seconds.
    static constexpr std::string_view flag = R"(xof 0303txt 0032
AnimTicksPerSecond { 10; }
Frame pole {
  FrameTransformMatrix { 1,0,0,0, 0,1,0,0, 0,0,1,0, 0,0,5,1;; }
  Frame tip { FrameTransformMatrix { 1,0,0,0, 0,1,0,0, 0,0,1,0, 0,1,0,1;; } }
  Mesh cloth {
    3; 0;0;0;, 0;1;0;, 1;0;0;;
    1; 3;0,1,2;;
    MeshNormals { 1; 0;0;-1;; 1; 3;0,0,0;; }
    MeshTextureCoords { 3; 0;1;, 0;0;, 1;1;; }
    MeshMaterialList { 1; 1; 0;; Material { 1;0;0;0.5;; 0; 0;0;0;; 0;0;0;; } }
    SkinWeights { "tip"; 1; 1; 1.0; 1,0,0,0, 0,1,0,0, 0,0,1,0, 0,-1,0,1;; }
  }
}
AnimationSet wave { Animation { {tip} AnimationKey { 2; 2; 0;3;0,1,0;;, 20;3;0,1,3;;; } } }
)";
};

TEST_F(DirectXFile, IsMirroredAlongZAndKeepsItsFrontFaces) {
    const Model model = load("flag.x", flag);
    const MeshData& mesh = *first_part(model).mesh.data();
    EXPECT_EQ(model.bounds(), (Box{{0, 0, -5}, {1, 1, -5}}));
    EXPECT_EQ(first_face_normal(mesh), vec3(0, 0, 1));
    EXPECT_EQ(mesh.normals.at(0), vec3(0, 0, 1));
    EXPECT_EQ(mesh.uvs.at(vertex_at(mesh, {0, 1, 0})), vec2(0, 0));
    EXPECT_EQ(first_part(model).material.color, rgb(0xFF0000, 0.5f));
}

TEST_F(DirectXFile, ItsClipMovesItsSkinWhicheverWayItFaces) {
    const Model model = load("flag.x", flag);
    EXPECT_EQ(model.clips.at(0).name(), "wave");
    EXPECT_EQ(model.clips.at(0).duration(), 2);
    EXPECT_TRUE(is_near(skinned(at_end_of_clip(model), {0, 1, 0}), vec3(0, 1, -8), 1e-5f));
    EXPECT_TRUE(is_near(skinned(at_end_of_clip(model), {1, 0, 0}), vec3(1, 0, -5), 1e-5f));
    const Model turned = at_end_of_clip(load("flag.x", flag, Facing::PositiveZ));
    EXPECT_TRUE(is_near(skinned(turned, {0, 1, 0}), vec3(0, 1, 8), 1e-5f));
}

TEST_F(DirectXFile, IsRefusedWhenCutInsideABlockOrNestedTooDeep) {
    for (size_t length = 1; length < flag.find("}\nAnimationSet"); length += 13) {
        EXPECT_ERROR(load("cut.x", flag.substr(0, length)), "cut.x: ") << length;
    }
    EXPECT_ERROR(load("vast.x", "xof 0303txt 0032\nMesh a { 90000000; 0;0;0;; }"), "claims 90000000");
    std::string deep = "xof 0303txt 0032\n";
    for (int level = 0; level < 1000; ++level) deep += "Frame a {";
    EXPECT_ERROR(load("deep.x", deep), "nested more than");
}

std::string directx_numbers(size_t width, std::initializer_list<uint64_t> values) {
    std::vector<uint8_t> bytes;
    for (const uint64_t value : values) append_little_endian(bytes, value, width);
    return {bytes.begin(), bytes.end()};
}

/// The tokens of one triangle, whatever it claims to have.
std::string binary_directx_mesh(uint32_t vertices, uint32_t faces) {
    constexpr uint32_t one = 0x3F800000;
    const auto token = [](uint64_t kind, std::initializer_list<uint64_t> words = {}) {
        return directx_numbers(2, {kind}) + directx_numbers(4, words);
    };
    return token(1, {4}) + "Mesh" + token(10) + token(6, {1, vertices}) + token(7, {9, 0, 0, 0, one, 0, 0, 0, one, 0}) +
           token(6, {5, faces, 3, 0, 1, 2}) + token(11);
}

/// As one block of MSZIP, which deflate stores as it is.
std::string zipped_directx(const char* header, std::string_view contents) {
    const size_t size = contents.size();
    return header + directx_numbers(4, {size + 16}) + directx_numbers(2, {size, size + 7}) + "CK\x01" +
           directx_numbers(2, {size, ~size}) + std::string(contents);
}

TEST_F(DirectXFile, BinaryAndCompressedOnesAreCheckedLikeText) {
    const std::string header = "xof 0303bin 0032";
    const std::string mesh = binary_directx_mesh(3, 1);
    EXPECT_EQ(load("a.x", header + mesh).triangle_count(), 1u);
    EXPECT_EQ(load("a.x", zipped_directx("xof 0303bzip0032", mesh)).triangle_count(), 1u);
    EXPECT_EQ(load("a.x", zipped_directx("xof 0303tzip0032", flag.substr(16))).bounds(), load("a.x", flag).bounds());

    const std::string vast = binary_directx_mesh(900'000'000, 1);
    EXPECT_ERROR(load("a.x", header + vast), "claims more items");
    EXPECT_ERROR(load("a.x", zipped_directx("xof 0303bzip0032", vast)), "claims more items");
    EXPECT_ERROR(load("a.x", header + binary_directx_mesh(3, 900'000'000)), "claims more items");
    EXPECT_ERROR(load("a.x", header + binary_directx_mesh(1, 1)), "count does not match");
    for (size_t length = 12; length < mesh.size(); length += 5) {
        EXPECT_ERROR(load("a.x", header + mesh.substr(0, length)), "a.x: is cut short") << length;
    }
}

} // namespace
} // namespace keel::test
