#include "model_folder.hpp"

namespace keel::test {
namespace {

class FbxFile : public ModelFolder {
protected:
    struct Parts {
        std::string settings = R"(P: "UnitScaleFactor", "double", "Number", "",100)";
        std::string objects{};
        std::string connections{};
    };

    /// A triangle with its corners at the origin, +X and +Z, and whatever else is given.
    static std::string text_of(const Parts& parts) {
        return "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\n"
               "GlobalSettings: {\nProperties70: {\n" +
               parts.settings + R"(
}
}
Objects: {
Geometry: 1, "Geometry::sail", "Mesh" {
  Vertices: *9 { a: 0,0,0,1,0,0,0,0,2 }
  PolygonVertexIndex: *3 { a: 0,1,-3 }
  LayerElementMaterial: 0 {
    MappingInformationType: "AllSame"
    ReferenceInformationType: "IndexToDirect"
    Materials: *1 { a: 0 }
  }
  Layer: 0 { LayerElement: { Type: "LayerElementMaterial"
    TypedIndex: 0 } }
}
Model: 2, "Model::sail", "Mesh" { Version: 232 }
)" + parts.objects +
               "\n}\nConnections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\n" + parts.connections + "\n}\n";
    }

    /// A clip whose curve 23 goes from 0 to `end` in one second, through the curve node 22.
    static std::string clip_to(const std::string& end) {
        return R"(
AnimationStack: 20, "AnimStack::hoist", "" { Properties70: {
  P: "LocalStop", "KTime", "Time", "",46186158000
} }
AnimationLayer: 21, "AnimLayer::base", "" { Version: 1 }
AnimationCurveNode: 22, "AnimCurveNode::a", "" { Version: 1 }
AnimationCurve: 23, "AnimCurve::", "" {
  KeyTime: *2 { a: 0,46186158000 }
  KeyValueFloat: *2 { a: 0,)" +
               end + " }\n}\n";
    }
    static constexpr const char* clip_connections = "\nC: \"OO\",21,20\nC: \"OO\",22,21\n";
};

TEST_F(FbxFile, ComesOutInMetresWithYUp) {
    EXPECT_TRUE(is_near(load("a.fbx", text_of({})).bounds().max, vec3(1, 0, 2), 1e-6f));
    const Model z_up = load("a.FBX", text_of({.settings = R"(P: "UnitScaleFactor", "double", "Number", "",2.54
P: "UpAxis", "int", "Integer", "",2
P: "FrontAxis", "int", "Integer", "",1
P: "FrontAxisSign", "int", "Integer", "",-1)"}));
    EXPECT_TRUE(is_near(z_up.bounds().max, vec3(0.0254f, 0.0508f, 0), 1e-6f));
}

TEST_F(FbxFile, AJointTurnsItsSkinAfterItsOwnPreRotation) {
    const Model model = load("a.fbx", text_of({.objects = clip_to("90") + R"(
Model: 3, "Model::boom", "LimbNode" { Properties70: {
  P: "PreRotation", "Vector3D", "Vector", "",0,0,90
  P: "RotationActive", "bool", "", "",1
  P: "Lcl Translation", "Lcl Translation", "", "A",0,0,1
  P: "Lcl Rotation", "Lcl Rotation", "", "A+",0,0,0
} }
Deformer: 4, "Deformer::skin", "Skin" { Version: 101 }
Deformer: 5, "SubDeformer::boom", "Cluster" {
  Indexes: *1 { a: 2 }
  Weights: *1 { a: 1 }
  Transform: *16 { a: 0,-1,0,0,1,0,0,0,0,0,1,0,0,0,-1,1 }
  TransformLink: *16 { a: 0,1,0,0,-1,0,0,0,0,0,1,0,0,0,1,1 }
})",
                                               .connections = std::string(clip_connections) + R"(C: "OO",3,0
C: "OO",4,1
C: "OO",5,4
C: "OO",3,5
C: "OP",22,3, "Lcl Rotation"
C: "OP",23,22, "d|X")"}));
    EXPECT_EQ(model.clips.at(0).name(), "hoist");
    EXPECT_NEAR(model.clips.at(0).duration(), 1, 1e-5f);
    EXPECT_TRUE(is_near(skinned(model, {0, 0, 2}), vec3(0, 0, 2), 1e-5f));
    // The joint's X is the model's Y, about which +Z turns to +X.
    EXPECT_TRUE(is_near(skinned(at_end_of_clip(model), {0, 0, 2}), vec3(1, 0, 1), 1e-5f));
    EXPECT_TRUE(is_near(skinned(at_end_of_clip(model), {1, 0, 0}), vec3(1, 0, 0), 1e-5f));
}

TEST_F(FbxFile, APartTurnsAboutItsPivot) {
    std::string text = text_of(
        {.objects = clip_to("90"),
         .connections = std::string(clip_connections) + "C: \"OP\",22,2, \"Lcl Rotation\"\nC: \"OP\",23,22, \"d|Y\""});
    const std::string plain = "Version: 232";
    text.replace(text.find(plain), plain.size(), R"(Properties70: {
P: "RotationPivot", "Vector3D", "Vector", "",1,0,0
P: "Lcl Rotation", "Lcl Rotation", "", "A+",0,0,0
})");
    const Box turned = at_end_of_clip(load("a.fbx", text)).bounds();
    EXPECT_TRUE(is_near(turned.min, vec3(1, 0, 0), 1e-5f));
    EXPECT_TRUE(is_near(turned.max, vec3(3, 0, 1), 1e-5f));
}

TEST_F(FbxFile, ABlendShapeIsAMorphTargetThatAClipWeighs) {
    const Model model = load("a.fbx", text_of({.objects = clip_to("50") + R"(
Deformer: 6, "Deformer::shapes", "BlendShape" { Version: 100 }
Deformer: 7, "SubDeformer::billow", "BlendShapeChannel" { DeformPercent: 0 }
Geometry: 8, "Geometry::billow", "Shape" {
  Indexes: *1 { a: 1 }
  Vertices: *3 { a: 0,3,0 }
  Normals: *3 { a: 0,0,0 }
})",
                                               .connections = std::string(clip_connections) + R"(C: "OO",6,1
C: "OO",7,6
C: "OO",8,7
C: "OP",22,7, "DeformPercent"
C: "OP",23,22, "d|DeformPercent")"}));
    const MeshData& mesh = *first_part(model).mesh.data();
    EXPECT_EQ(mesh.morph_targets.at(0).positions.at(vertex_at(mesh, {1, 0, 0})), vec3(0, 3, 0));
    EXPECT_EQ(model.clips.at(0).tracks().at(0).values, (std::vector<float>{0, 0.5f}));
}

TEST_F(FbxFile, ReadsAnEmbeddedTexture) {
    // The content is a TGA file of one red pixel.
    const Model model = load("a.fbx", text_of({.objects = R"(
Material: 9, "Material::cloth", "" { ShadingModel: "lambert" }
Texture: 10, "Texture::red", "" { RelativeFilename: "..\art\red.tga" }
Video: 11, "Video::red", "Clip" {
  RelativeFilename: "..\art\red.tga"
  Content: , "AAACAAAAAAAAAAAAAQABABgAAAD/"
})",
                                               .connections = R"(C: "OO",9,2
C: "OP",10,9, "DiffuseColor"
C: "OO",11,10)"}));
    ASSERT_TRUE(first_part(model).material.texture);
    EXPECT_TRUE(*first_part(model).material.texture.image() == Image(1, 1, {255, 0, 0}));
}

TEST_F(FbxFile, IsRefusedWhereverItIsCut) {
    const std::string text = text_of({});
    for (size_t length = 1; length < text.rfind('}'); length += 11) {
        EXPECT_ERROR(load("cut.fbx", text.substr(0, length)), "cut.fbx: ") << length;
    }
}

} // namespace
} // namespace keel::test
