#include "assets/gltf_file.hpp"
#include "support/errors.hpp"
#include "support/near.hpp"

#include <keel/math/rotation.hpp>

#include <random>

namespace keel::test {
namespace {

using testing::ElementsAre;

MeshData first_mesh(const GltfFile& file) {
    return *file.load().nodes.at(0).mesh.data();
}

TEST(GltfNodes, KeepTheirNamesAndOrderAndShareMeshes) {
    GltfFile file;
    file.set("scene", "1").set("scenes", "[{'nodes': [3]}, {'nodes': [2]}]");
    file.set("nodes",
             "[{'name': 'b', 'mesh': 0}, {'name': 'a', 'mesh': 0, 'scale': [3, 1, 1]},"
             " {'name': 'top', 'children': [1, 0], 'translation': [0, 0, 7]}, {'mesh': 0}]");
    const Model model = file.load();
    EXPECT_EQ(model.name, "model");
    ASSERT_EQ(model.nodes.size(), 3u);
    EXPECT_EQ(model.nodes[1].name, "a");
    EXPECT_EQ(model.nodes[2].parent, 0u);
    EXPECT_EQ(model.nodes[1].mesh.data(), model.nodes[2].mesh.data());
    EXPECT_EQ(model.bounds(), (Box{{0, 0, 7}, {3, 2, 7}}));
    EXPECT_EQ(file.set("scene", "null").set("scenes", "[]").load().triangle_count(), 3u);
}

TEST(GltfNodes, AParentOutsideTheSceneIsIgnored) {
    const Model model = GltfFile().set("nodes", "[{'mesh': 0}, {'children': [0], 'scale': [5, 5, 5]}]").load();
    EXPECT_EQ(model.bounds().max, vec3(1, 2, 0));
}

TEST(GltfNodes, AMeshOfSeveralPrimitivesBecomesChildren) {
    const Model model = GltfFile().primitive("'attributes': {'POSITION': 0}}, {'attributes': {'POSITION': 0}").load();
    ASSERT_EQ(model.nodes.size(), 3u);
    EXPECT_FALSE(model.nodes[0].mesh);
    EXPECT_EQ(model.nodes[2].parent, 0u);
    EXPECT_EQ(model.triangle_count(), 2u);
}

TEST(GltfNodes, AnyAffineMatrixSurvivesMirroredOrSheared) {
    std::mt19937 random(7);
    for (int trial = 0; trial < 200; ++trial) {
        mat4 matrix(1);
        std::string numbers;
        for (int i = 0; i < 16; ++i) {
            if (i % 4 < 3) matrix[i / 4][i % 4] = static_cast<float>(random() % 5) - 2;
            numbers += fmt::format("{}{}", i > 0 ? "," : "", matrix[i / 4][i % 4]);
        }
        const Model model = GltfFile().set("nodes", "[{'mesh': 0, 'matrix': [" + numbers + "]}]").load();
        ASSERT_TRUE(is_near(model.placements().back(), matrix, 1e-3f)) << numbers;
    }
}

TEST(GltfNodes, AChainMayBeVeryDeep) {
    constexpr int depth = 100000;
    std::string nodes = "[";
    for (int i = 1; i < depth; ++i) nodes += fmt::format("{{'children': [{}]}},", i);
    const Model model = GltfFile().set("nodes", nodes + "{'mesh': 0}]").load();
    EXPECT_EQ(model.nodes.back().parent, depth - 2u);
    EXPECT_EQ(model.bounds().max, vec3(1, 2, 0));
}

TEST(GltfNodes, FacingTurnsEveryNodeAndMesh) {
    GltfFile file;
    file.add_array<float>("VEC3", 3, {0.6f, 0, 0.8f, 0, 0, 1, 0, 0, 1});
    file.primitive("'attributes': {'POSITION': 0, 'NORMAL': 1}");
    file.set("nodes",
             "[{'children': [1], 'translation': [1, 2, 3], 'rotation': [0.1, 0.5, 0.7, 0.5], 'scale': [-1, 2, 3]},"
             " {'mesh': 0, 'translation': [4, 0, 1], 'rotation': [0.6, 0, 0, 0.8]}]");
    const Model own = file.load();
    for (const auto& [faces, yaw] :
         {std::pair{Facing::PositiveZ, 180_deg}, {Facing::PositiveX, 90_deg}, {Facing::NegativeX, -90_deg}}) {
        const mat4 turn = glm::mat4_cast(rotation_about({0, 1, 0}, yaw));
        const Model turned = file.load(faces);
        EXPECT_TRUE(is_near(turned.placements()[1], turn * own.placements()[1] * glm::transpose(turn)));
        EXPECT_TRUE(is_near(turned.nodes[1].mesh.data()->positions[1], transform_point(turn, {1, 0, 0})));
        EXPECT_TRUE(is_near(turned.nodes[1].mesh.data()->normals[0], transform_point(turn, {0.6f, 0, 0.8f})));
    }
}

TEST(GltfMeshes, IndicesMayBeOfAnyWidth) {
    GltfFile file;
    file.add_array<uint8_t>("SCALAR", 3, {2, 0, 1});
    file.add_array<uint16_t>("SCALAR", 3, {2, 0, 1});
    file.add_array<uint32_t>("SCALAR", 3, {2, 0, 1});
    for (const char* accessor : {"1", "2", "3", "3.0"}) {
        file.primitive(fmt::format("'attributes': {{'POSITION': 0}}, 'indices': {}", accessor));
        EXPECT_THAT(first_mesh(file).indices, ElementsAre(2, 0, 1));
    }
}

TEST(GltfMeshes, EveryModeBecomesAList) {
    GltfFile file;
    file.add_array("VEC3", 4, std::vector<float>(12));
    EXPECT_THAT(first_mesh(file.primitive("'attributes': {'POSITION': 1}, 'mode': 5")).indices,
                ElementsAre(0, 1, 2, 1, 3, 2));
    EXPECT_THAT(first_mesh(file.primitive("'attributes': {'POSITION': 1}, 'mode': 6")).indices,
                ElementsAre(0, 1, 2, 0, 2, 3));

    const auto in_mode = [&](int mode) {
        const MeshData mesh =
            first_mesh(file.primitive(fmt::format("'attributes': {{'POSITION': 1}}, 'mode': {}", mode)));
        return std::pair(mesh.topology, mesh.indices);
    };
    EXPECT_THAT(in_mode(0), testing::Pair(Topology::Points, ElementsAre(0, 1, 2, 3)));
    EXPECT_THAT(in_mode(1), testing::Pair(Topology::Lines, ElementsAre(0, 1, 2, 3)));
    EXPECT_THAT(in_mode(2), testing::Pair(Topology::Lines, ElementsAre(0, 1, 1, 2, 2, 3, 3, 0)));
    EXPECT_THAT(in_mode(3), testing::Pair(Topology::Lines, ElementsAre(0, 1, 1, 2, 2, 3)));
}

TEST(GltfMeshes, InterleavedQuantizedAndNormalizedAttributes) {
    GltfFile file;
    file.set("extensionsRequired", "['KHR_mesh_quantization']");
    file.add_view<int16_t>({1, 2, 3, 0, -32768, 32767, 4, 5, 6, 0, 0, 0, -7, 8, 9, 0, 0, 0}, ", 'byteStride': 12");
    file.add_accessor("'bufferView': 1, 'componentType': 5122, 'type': 'VEC3', 'count': 3");
    file.add_accessor(
        "'bufferView': 1, 'byteOffset': 8, 'componentType': 5122, 'type': 'VEC2', 'count': 3, 'normalized': true");
    file.add_array<uint16_t>("VEC3", 3, {65535, 0, 0, 0, 0, 0, 0, 0, 0}, ", 'normalized': true");
    const MeshData mesh = first_mesh(file.primitive("'attributes': {'POSITION': 1, 'TEXCOORD_0': 2, 'COLOR_0': 3}"));
    EXPECT_THAT(mesh.positions, ElementsAre(vec3(1, 2, 3), vec3(4, 5, 6), vec3(-7, 8, 9)));
    EXPECT_EQ(mesh.uvs.at(0), vec2(-1, 1));
    EXPECT_EQ(mesh.colors.at(0), (Color{1, 0, 0, 1}));
}

TEST(GltfMeshes, SparseValuesReplaceAViewOrZeros) {
    GltfFile file;
    file.add_view<uint8_t>({1});
    file.add_view<float>({5, 6, 7});
    const std::string sparse =
        "'componentType': 5126, 'type': 'VEC3', 'count': 3, 'sparse': {'count': 1, "
        "'indices': {'bufferView': 1, 'componentType': 5121}, 'values': {'bufferView': 2}}";
    file.add_accessor(sparse + ", 'bufferView': 0");
    file.add_accessor(sparse);
    EXPECT_THAT(first_mesh(file.primitive("'attributes': {'POSITION': 1}")).positions,
                ElementsAre(vec3(0), vec3(5, 6, 7), vec3(0, 2, 0)));
    EXPECT_THAT(first_mesh(file.primitive("'attributes': {'POSITION': 2}")).positions,
                ElementsAre(vec3(0), vec3(5, 6, 7), vec3(0)));
}

TEST(GltfMeshes, APrimitiveKeepsOnlyItsShareOfALongArray) {
    GltfFile file;
    file.add_array<float>("VEC3", 5, {0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4});
    file.add_array<uint8_t>("SCALAR", 3, {4, 1, 3});
    const MeshData mesh = first_mesh(file.primitive("'attributes': {'POSITION': 1}, 'indices': 2"));
    EXPECT_THAT(mesh.positions, ElementsAre(vec3(1), vec3(3), vec3(4)));
    EXPECT_THAT(mesh.indices, ElementsAre(2, 0, 1));
}

TEST(GltfRestPose, MorphsTakeTheirDefaultWeights) {
    GltfFile file;
    file.set("meshes",
             "[{'weights': [0.5], 'primitives': [{'attributes': {'POSITION': 0}, 'targets': [{'POSITION': 0}]}]}]");
    EXPECT_EQ(file.load().bounds().max, vec3(1.5f, 3, 0));
    EXPECT_EQ(file.set("nodes", "[{'mesh': 0, 'weights': [1]}]").load().bounds().max, vec3(2, 4, 0));
}

TEST(GltfRestPose, JointsAlonePlaceASkinnedMesh) {
    GltfFile file;
    file.add_array<uint8_t>("VEC4", 3, {0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0});
    file.add_array<float>("VEC4", 3, {1, 0, 0, 0, 1, 0, 0, 0, 0.5f, 0.5f, 0, 0});
    file.primitive("'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}");
    file.set("skins", "[{'joints': [1, 2]}]").set("scenes", "[{'nodes': [0, 1]}]");
    file.set("nodes",
             "[{'mesh': 0, 'skin': 0, 'translation': [50, 0, 0]},"
             " {'translation': [0, 0, 3], 'children': [2]}, {'translation': [0, 4, 0]}]");
    EXPECT_EQ(file.load().bounds(), (Box{{0, 0, 3}, {1, 4, 3}}));
    EXPECT_ERROR(file.set("skins", "[{'joints': [1]}]").load(), "joint 1 is out of range");
}

} // namespace
} // namespace keel::test
