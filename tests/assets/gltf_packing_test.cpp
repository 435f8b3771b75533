#include "assets/gltf_file.hpp"
#include "support/errors.hpp"
#include "support/near.hpp"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

namespace keel::test {
namespace {

/// A triangle whose attribute 0 is its positions, and whose attribute 1 is red as bytes.
std::vector<char> draco_triangle() {
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    const std::array<vec3, 3> corners{{{0, 0, 0}, {3, 0, 0}, {0, 4, 5}}};
    const std::array<uint8_t, 3> red{255, 0, 0};
    const int position = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    const int color = builder.AddAttribute(draco::GeometryAttribute::COLOR, 3, draco::DT_UINT8);
    builder.SetAttributeValuesForFace(position, draco::FaceIndex(0), &corners[0], &corners[1], &corners[2]);
    builder.SetPerFaceAttributeValueForFace(color, draco::FaceIndex(0), red.data());
    draco::EncoderBuffer buffer;
    EXPECT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &buffer).ok());
    return *buffer.buffer();
}

Model load_draco(const std::vector<char>& bytes, const char* ids = "'POSITION': 0, 'COLOR_0': 1") {
    GltfFile file;
    file.set("extensionsRequired", "['KHR_draco_mesh_compression']");
    file.add_view(bytes);
    file.add_accessor("'componentType': 5126, 'type': 'VEC3', 'count': 3");
    file.add_accessor("'componentType': 5121, 'type': 'VEC3', 'count': 3, 'normalized': true");
    file.primitive(
        fmt::format("'attributes': {{'POSITION': 1, 'COLOR_0': 2}}, 'extensions': "
                    "{{'KHR_draco_mesh_compression': {{'bufferView': 1, 'attributes': {{{}}}}}}}",
                    ids));
    return file.load();
}

TEST(GltfPacking, DracoGivesItsTrianglesOrAnError) {
    const std::vector<char> whole = draco_triangle();
    const Model model = load_draco(whole);
    EXPECT_EQ(model.triangle_count(), 1u);
    EXPECT_EQ(model.bounds(), (Box{{0, 0, 0}, {3, 4, 5}}));
    EXPECT_EQ(model.nodes[0].mesh.data()->colors.at(2), (Color{1, 0, 0}));

    EXPECT_ERROR(load_draco(whole, "'POSITION': 7"), "meshes[0]: its Draco data has no attribute 7");
    for (ptrdiff_t length = 1; length < std::ssize(whole); length += 3) {
        EXPECT_ERROR(load_draco({whole.begin(), whole.begin() + length}), "Draco data in bufferViews[1] is damaged");
    }
}

/// A triangle with exponential positions, octahedral normals and compressed indices, all decoded into buffer 1.
class MeshoptFile {
public:
    MeshoptFile() {
        std::array<uint8_t, 36> filtered{};
        const std::array<float, 9> positions{0, 0, 0, 3, 0, 0, 0, 4, 5};
#if MESHOPTIMIZER_VERSION >= 200
        meshopt_encodeFilterExp(filtered.data(), 3, 12, 16, positions.data(), meshopt_EncodeExpSharedVector);
#else
        meshopt_encodeFilterExp(filtered.data(), 3, 12, 16, positions.data());
#endif
        add_vertices(filtered.data(), 12, "EXPONENTIAL");
        const std::array<float, 12> normals{0, 0, 1, 0, 0, -1, 0, 0, 1, 0, 0, 0};
        meshopt_encodeFilterOct(filtered.data(), 3, 4, 8, normals.data());
        add_vertices(filtered.data(), 4, "OCTAHEDRAL");

        const std::array<unsigned, 3> indices{0, 1, 2};
        std::vector<uint8_t> packed(meshopt_encodeIndexBufferBound(3, 3));
        packed.resize(meshopt_encodeIndexBuffer(packed.data(), packed.size(), indices.data(), 3));
        add_packed(packed, 2, "'mode': 'TRIANGLES'");
    }

    /// With the first `from` among its buffer views changed to `to`.
    Model load(std::string_view from = "", std::string_view to = "") {
        std::string views = views_;
        views.replace(views.find(from), from.size(), to);
        file_.set("bufferViews", "[" + views + "]").set("extensionsRequired", "['EXT_meshopt_compression']");
        file_.set("buffers", fmt::format("[{{'byteLength': {}}}, {{'byteLength': 36, 'uri': 'not shipped.bin', "
                                         "'extensions': {{'EXT_meshopt_compression': {{'fallback': true}}}}}}]",
                                         file_.data().size()));
        file_.set("accessors",
                  "[{'bufferView': 0, 'componentType': 5126, 'type': 'VEC3', 'count': 3},"
                  " {'bufferView': 1, 'componentType': 5120, 'type': 'VEC3', 'count': 3, 'normalized': true},"
                  " {'bufferView': 2, 'componentType': 5123, 'type': 'SCALAR', 'count': 3}]");
        return file_.primitive("'attributes': {'POSITION': 0, 'NORMAL': 1}, 'indices': 2").load();
    }

private:
    void add_vertices(const void* vertices, size_t stride, const char* filter) {
        std::vector<uint8_t> packed(meshopt_encodeVertexBufferBound(3, stride));
        packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), vertices, 3, stride));
        add_packed(packed, stride, fmt::format("'mode': 'ATTRIBUTES', 'filter': '{}'", filter));
    }

    void add_packed(const std::vector<uint8_t>& packed, size_t stride, std::string_view how) {
        views_ += fmt::format(
            "{0}{{'buffer': 1, 'byteLength': {1}, 'byteStride': {2}, 'extensions': {{'EXT_meshopt_compression': "
            "{{'buffer': 0, 'byteOffset': {3}, 'byteLength': {4}, 'count': 3, 'byteStride': {2}, {5}}}}}}}",
            views_.empty() ? "" : ", ", 3 * stride, stride, file_.data().size(), packed.size(), how);
        file_.add_view(packed);
    }

    GltfFile file_;
    std::string views_;
};

TEST(GltfPacking, MeshoptGivesItsFilteredDataOrAnError) {
    MeshoptFile file;
    const MeshData mesh = *file.load().nodes[0].mesh.data();
    EXPECT_THAT(mesh.positions, testing::ElementsAre(vec3(0), vec3(3, 0, 0), vec3(0, 4, 5)));
    EXPECT_TRUE(is_near(mesh.normals.at(1), vec3(0, -1, 0)));
    EXPECT_THAT(mesh.indices, testing::ElementsAre(0, 1, 2));

    EXPECT_ERROR(file.load("'byteOffset': 36", "'byteOffset': 35"), "EXT_meshopt_compression has data that is damaged");
    EXPECT_ERROR(file.load("'byteOffset': 36", "'byteOffset': 999"), "past its buffer's");
    EXPECT_ERROR(file.load("'count': 3", "'count': 2000000000"), "far more than the file holds");
    EXPECT_ERROR(file.load("ATTRIBUTES", "TRIANGLES"), "cannot hold 3 elements of 12 bytes");
    EXPECT_ERROR(file.load("EXPONENTIAL", "QUATERNION"), "no filter for elements of 12 bytes");
}

TEST(GltfPacking, EachInstanceIsANodeThatSharesTheMesh) {
    GltfFile file;
    file.add_array<float>("VEC3", 2, {0, 0, 0, 5, 0, 0});
    file.add_array<float>("VEC4", 2, {0, 0, 0, 1, 1, 0, 0, 0});
    file.add_accessor("'componentType': 5126, 'type': 'VEC3', 'count': 2000000000");
    const auto load = [&](const char* attributes) {
        return file
            .set("nodes", fmt::format("[{{'mesh': 0, 'scale': [2, 1, 1], 'extensions': "
                                      "{{'EXT_mesh_gpu_instancing': {{'attributes': {{{}}}}}}}}}]",
                                      attributes))
            .load();
    };
    const Model model = load("'TRANSLATION': 1, 'ROTATION': 2");
    EXPECT_EQ(model.triangle_count(), 2u);
    EXPECT_EQ(model.nodes.at(1).mesh.data(), model.nodes.at(2).mesh.data());
    EXPECT_EQ(model.bounds(), (Box{{0, -2, 0}, {12, 2, 0}}));
    EXPECT_ERROR(load("'TRANSLATION': 1, 'SCALE': 0"), "TRANSLATION has 2 elements for 3 instances");
    EXPECT_ERROR(load("'SCALE': 3"), "nodes; the limit is");
}

} // namespace
} // namespace keel::test
