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

} // namespace
} // namespace keel::test
