#include "assets/placeholder_image.hpp"
#include "model_folder.hpp"

namespace keel::test {
namespace {

class ObjFile : public ModelFolder {
protected:
    static constexpr std::string_view square =
        "mtllib 배 one.mtl\no deck\nv 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nvt 0 0\nvt 1 1\n"
        "usemtl wood\nf 1/1 2/1 3/2 4/2\n";

    Material material_from(const std::string& statements) const {
        write_file(place("배 one.mtl"), "newmtl wood\n" + statements);
        return first_part(load("배.OBJ", square)).material;
    }
};

TEST_F(ObjFile, GivesNamedTrianglesWithTheirMaterial) {
    write_file(place("배 one.mtl"), "newmtl wood\nKd 0.5 0.25 0\nKe 0 1 0\nNs 250\nd 0.5\n");
    const Model model = load("배.OBJ", square);
    EXPECT_EQ(model.name, "배");
    EXPECT_EQ(model.triangle_count(), 2u);
    const ModelNode& deck = first_part(model);
    const MeshData& mesh = *deck.mesh.data();
    EXPECT_EQ(deck.name, "deck");
    EXPECT_EQ(mesh.positions.size(), 4u);
    EXPECT_EQ(first_face_normal(mesh), vec3(0, 0, 1));
    EXPECT_EQ(mesh.uvs.at(vertex_at(mesh, {2, 1, 0})), vec2(1, 0));
    EXPECT_EQ(deck.material.color, (Color{0.5f, 0.25f, 0, 0.5f}));
    EXPECT_EQ(deck.material.emissive, (Color{0, 1, 0}));
    EXPECT_EQ(deck.material.roughness, 0.5f);
    EXPECT_EQ(load("배.OBJ", square, Facing::PositiveZ).bounds(), (Box{{-2, 0, 0}, {0, 1, 0}}));
}

TEST_F(ObjFile, ReadsTheSameAsEditorsSaveIt) {
    const Mesh clean = first_part(load("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")).mesh;
    EXPECT_EQ(first_part(load("a.obj", "\xEF\xBB\xBFv 0 0 0 \r\n\r\n  v 1 0 0\r\n\tv 0 1 0\rf -3 -2 -1")).mesh, clean);
}

TEST_F(ObjFile, ACommentMayFollowGeometryAndANameMayHoldItsSign) {
    const Model clean = load("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 1\nf 1/1 2/1 3/1\nf 3/1 2/1 1/1\nl 1 2\n");
    const Model typed = load("a.obj",
                             "o Box#2\nv 0 0 0 # 1 2 3\nv 1 0 0#x\nv 0 1 0\nvt 0 1 # top\n"
                             "f 1/1 2/1 3/1 # front, 1 of 2\r\n  f\t3/1 2/1 1/1#back\nl 1 2 # edge");
    ASSERT_EQ(typed.nodes.size(), clean.nodes.size());
    for (size_t node = 0; node < clean.nodes.size(); ++node) EXPECT_EQ(typed.nodes[node].mesh, clean.nodes[node].mesh);
    EXPECT_EQ(typed.triangle_count(), 2u);
    EXPECT_EQ(std::ranges::count(typed.nodes, "Box#2", &ModelNode::name), 1);
}

TEST_F(ObjFile, LoadsWithAnEmptyLibraryAndTellsOfAMissingOne) {
    ::testing::internal::CaptureStderr();
    EXPECT_EQ(load("a.obj", square).triangle_count(), 2u);
    EXPECT_THAT(::testing::internal::GetCapturedStderr(), ::testing::HasSubstr("배 one.mtl is missing"));
    write_file(place("배 one.mtl"), "");
    EXPECT_EQ(load("a.obj", square).triangle_count(), 2u);
}

TEST_F(ObjFile, KeepsVertexColoursAndLines) {
    const Model model = load("a.obj", "v 0 0 0 1 0 0\nv 1 0 0 1 0 0\nv 0 1 0 0 0 1\nf 1 2 3\nl 1 2\n");
    const ModelNode& part = first_part(model);
    EXPECT_EQ(part.mesh.data()->colors.at(vertex_at(*part.mesh.data(), {0, 1, 0})), rgb(0x0000FF));
    EXPECT_EQ(part.material.color, Color());
    EXPECT_EQ(model.nodes.back().mesh.data()->topology, Topology::Lines);
}

TEST_F(ObjFile, FindsATextureHoweverItWasNamed) {
    const Image picture(2, 2, {9, 8, 7});
    save_png(picture, place("Textures/Old Oak.png"));
    for (const std::string name : {"Textures/Old Oak.png", "textures\\OLD OAK.PNG", "Old Oak.png",
                                   R"(C:\Users\kim\ship\Textures\Old Oak.png)", "/home/kim/art/Old Oak.png"}) {
        const Material material = material_from("Kd 0 0 0\nmap_Kd " + name);
        EXPECT_TRUE(material.texture && *material.texture.image() == picture) << name;
        EXPECT_EQ(material.color, Color());
    }
}

TEST_F(ObjFile, AMissingTextureIsThePlaceholderAndIsNamedOnce) {
    ::testing::internal::CaptureStderr();
    const Material material = material_from("map_Kd gone.png\nmap_Ke gone.png\n");
    const std::string told = ::testing::internal::GetCapturedStderr();
    EXPECT_TRUE(*material.texture.image() == placeholder_image());
    EXPECT_THAT(told, ::testing::HasSubstr("gone.png is missing"));
    EXPECT_EQ(std::ranges::count(told, '\n'), 1);
}

TEST_F(ObjFile, TakesOpacityAndNormalsFromTheirMaps) {
    save_png(Image(2, 2, {200, 100, 50}), place("leaf.png"));
    save_png(Image(1, 1, {0, 0, 0}), place("grey.png"));
    save_png(Image(1, 1, {128, 128, 255}), place("normal.png"));
    const Material leaf = material_from("map_Kd leaf.png\nmap_d grey.png\nmap_Bump -bm 1.0 normal.png\n");
    EXPECT_EQ(leaf.alpha, AlphaMode::Mask);
    EXPECT_TRUE(leaf.texture.image()->at(1, 1) == (Pixel{200, 100, 50, 0}));
    EXPECT_TRUE(leaf.normal_map.texture);
    EXPECT_FALSE(material_from("bump grey.png\n").normal_map.texture);
}

TEST_F(ObjFile, RefusesWhatIsNotOne) {
    EXPECT_ERROR(load("a.obj", ""), "a.obj: is empty");
    EXPECT_ERROR(load("a.obj", "just some words, and some more of them\n"), "a.obj: ");
    EXPECT_ERROR(load("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n"), "has no faces");
    EXPECT_ERROR(load("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 4\n"), "out of range");
    EXPECT_ERROR(load("a.obj", "v 0 0 nan\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), "not finite");
    write_file(place("cut.png"), "\x89PNG\r\n");
    EXPECT_ERROR(material_from("map_Kd cut.png\n"), "cut.png: ");

    const std::string stl =
        "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 "
        "0\nendloop\nendfacet\nendsolid\n";
    for (const std::string name : {"a.obj", "a.fbx", "a.x"}) EXPECT_ERROR(load(name, stl), name + ": ");
}

TEST_F(ObjFile, IsRefusedWhereACutShows) {
    const std::string corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvn 0 0 1\nf 1//1 2//1 3//1";
    EXPECT_EQ(load("a.obj", corners).triangle_count(), 1u);
    EXPECT_EQ(load("a.obj", corners + "\n# f 1").triangle_count(), 1u);
    for (const char* ending :
         {"\nf", "\nf 1//1 2//1", "\nf 1//1 2//1 3", "\nf 1//1 2//1 3//", "\nv 1 2", "\nv 1 2 -"}) {
        EXPECT_ERROR(load("a.obj", corners + ending), "a.obj: is cut short") << ending;
    }
    const std::string scan = "####\n# OBJ File Generated by Meshlab\n# Vertices: 3\n# Faces: 2\n" + corners + "\n";
    EXPECT_ERROR(load("a.obj", scan), "a.obj: is cut short: it has 1 of its 2 faces");
    EXPECT_EQ(load("a.obj", scan + "f 3//1 2//1 1//1\n").triangle_count(), 2u);
    EXPECT_EQ(load("a.obj", scan + "# End of File\n").triangle_count(), 1u);
}

} // namespace
} // namespace keel::test
