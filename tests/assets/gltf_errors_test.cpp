#include "assets/gltf/import.hpp"
#include "assets/gltf_file.hpp"
#include "support/errors.hpp"

namespace keel::test {
namespace {

std::string error_loading(const char* name, const std::string& content) {
    const ScratchFolder folder;
    write_file(folder / name, content);
    return error_from([&] { load_model(folder / name); });
}

/// From memory, for tests that try hundreds of files.
std::string error_importing(const char* name, const std::string& content) {
    gltf::Warnings warnings;
    return error_from(
        [&] { gltf::import_model(std::vector<uint8_t>(content.begin(), content.end()), name, {}, warnings); });
}

TEST(GltfErrors, EveryTruncationIsRefused) {
    const std::pair<const char*, std::string> files[] = {{"cut.glb", GltfFile().glb()},
                                                         {"cut.gltf", GltfFile().json("a.bin")}};
    for (const auto& [name, whole] : files) {
        for (size_t length = 0; length < whole.size(); ++length) {
            ASSERT_THAT(error_importing(name, whole.substr(0, length)),
                        testing::StartsWith(length == 0 ? "is empty" : "is cut short"))
                << length;
        }
    }
}

TEST(GltfErrors, AChangedByteLoadsOrIsAKeelError) {
    const std::string whole = GltfFile().glb();
    for (size_t i = 0; i < whole.size(); ++i) {
        for (const char byte : {'\0', '1', '9', '-', '\xFF'}) {
            std::string changed = whole;
            changed[i] = byte;
            ASSERT_NO_THROW(error_importing("a.glb", changed)) << i;
        }
    }
}

TEST(GltfErrors, OtherKindsOfFile) {
    using testing::HasSubstr;
    EXPECT_ERROR(load_model("nowhere.glb"), "nowhere.glb: no such file");
    EXPECT_THAT(error_loading("a.glb", "\x89PNG and so on"), HasSubstr("a.glb: is not a binary glTF"));
    EXPECT_THAT(error_loading("a.gltf", "some notes"), HasSubstr("a.gltf: is not a glTF file"));
    EXPECT_THAT(error_loading("a.gltf", "[1, 2]"), HasSubstr("no asset.version"));
    EXPECT_THAT(error_loading("a.txt", GltfFile().glb()), HasSubstr("(.gltf, .glb, .obj, .fbx or .x)"));
}

TEST(GltfErrors, BuffersThatAreMissingOrShort) {
    const ScratchFolder folder;
    const GltfFile file;
    write_file(folder / "a.gltf", file.json("a.bin"));
    EXPECT_ERROR(load_model(folder / "a.gltf"), "a.bin: no such file");
    write_file(folder / "a.bin", file.data().substr(1));
    EXPECT_ERROR(load_model(folder / "a.gltf"), "a.bin has 35 of its 36 bytes");
    EXPECT_THAT(error_loading("a.gltf", file.json("")), testing::HasSubstr("has no URI"));
    EXPECT_THAT(error_loading("a.gltf", file.json("data:application/octet-stream;base64,AAAA")),
                testing::HasSubstr("data URI that is damaged"));
}

TEST(GltfErrors, EachFaultIsNamed) {
    struct Fault {
        const char* member;
        std::string json;
        const char* message;
    };
    const auto accessor = [](const char* more) {
        return fmt::format("[{{'componentType': 5126, 'type': 'VEC3', {}}}]", more);
    };
    const auto primitive = [](const char* more) {
        return fmt::format("[{{'primitives': [{{'attributes': {{'POSITION': 0}}, {}}}]}}]", more);
    };
    const Fault faults[] = {
        {"asset", "{'version': '1.0'}", "is glTF version 1.0"},
        {"extensionsRequired", "['KHR_texture_basisu']", "needs the extension KHR_texture_basisu"},
        {"extensionsRequired", R"(['A\nB'])", "needs the extension A B,"},
        {"extras", std::string(100000, '[') + std::string(100000, ']'), "nested more than 128 deep"},
        {"scene", "1", "scene is 1, out of range for 1 scenes"},
        {"scenes", "[{'nodes': [0, 0]}]", "nodes[0] is in the scene twice"},
        {"nodes", "{}", "nodes must be an array"},
        {"nodes", "[]", "scenes[0].nodes[0] is 0, out of range"},
        {"nodes", "[{'children': [0]}]", "cycle"},
        {"nodes", "[{}, {'children': [2]}, {'children': [1]}]", "the ancestors of nodes[1] form a cycle"},
        {"nodes", "[{'children': [2]}, {'children': [2]}, {}]", "nodes[2] has two parents"},
        {"nodes", "[{'children': [1]}]", "nodes[0].children[0] is 1, out of range"},
        {"nodes", "[{'mesh': -2}]", "nodes[0].mesh must be a whole number"},
        {"nodes", "[{'mesh': 4294967296}]", "nodes[0].mesh must be a whole number"},
        {"nodes", "[{'mesh': '0'}]", "nodes[0].mesh must be a whole number"},
        {"nodes", "[{'skin': 0}]", "out of range for 0 skins"},
        {"nodes", "[{'scale': [1, 1]}]", "nodes[0].scale must be 3 finite numbers"},
        {"nodes", "[{'translation': [1e99, 0, 0]}]", "must be 3 finite numbers"},
        {"nodes", "[{'translation': [1e999, 0, 0]}]", "too large"},
        {"nodes", "[{'rotation': [0, 0, 0, 0]}]", "all zeros"},
        {"nodes", "[{'matrix': [1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]}]", "not affine"},
        {"nodes", "[{'scale': [1e30, 1, 1], 'children': [1]}, {'scale': [1e30, 1, 1]}]", "nodes[1] is too large"},
        {"meshes", "[{'primitives': [{}]}]", "meshes[0].primitives[0].attributes is missing"},
        {"meshes", "[{'primitives': [{'attributes': {'POSITION': 1}}]}]", "attributes.POSITION is 1, out of range"},
        {"meshes", primitive("'material': 0"), "out of range for 0 materials"},
        {"meshes", primitive("'mode': 7"), "unknown mode 7"},
        {"meshes", primitive("'indices': 0"), "wrong type for indices"},
        {"nodes", "[{'camera': 0}]", "out of range for 0 cameras"},
        {"nodes", "[{'extensions': {'KHR_lights_punctual': {'light': 0}}}]", "light is 0, out of range for 0 lights"},
        {"nodes", "[{'mesh': 0, 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'SCALE': 1}}}}]",
         "SCALE is 1, out of range"},
        {"skins", "[{'joints': [1]}]", "skins[0].joints[0] is 1, out of range for 1 nodes"},
        {"meshes", primitive("'targets': [{'POSITION': 1}]"), "targets[0].POSITION is 1, out of range"},
        {"animations", "[{'channels': [{'sampler': 0}]}]", "channels[0].sampler is 0, out of range for 0 samplers"},
        {"animations", "[{'channels': [{'sampler': 0, 'target': {'node': 1}}], 'samplers': [{}]}]",
         "target.node is 1, out of range"},
        {"materials", "[{'emissiveTexture': {'index': 0}}]", "emissiveTexture.index is 0, out of range for 0 textures"},
        {"images", "[{'bufferView': 1}]", "out of range for 1 bufferViews"},
        {"textures", "[{'sampler': 0}]", "out of range for 0 samplers"},
        {"cameras", "[{'type': 'fisheye'}]", "cameras[0] is of the unknown type"},
        {"bufferViews", "[{'buffer': 1, 'byteLength': 36}]", "out of range for 1 buffers"},
        {"textures", "[{'source': 0}]", "out of range for 0 images"},
        {"accessors", accessor("'bufferView': 0, 'count': 4"), "ends at byte 48, past its buffer view's 36"},
        {"accessors", accessor("'bufferView': 0, 'count': 3, 'byteOffset': 4"), "ends at byte 40"},
        {"accessors", accessor("'bufferView': 0, 'count': 2"), "whole triangles"},
        {"accessors", accessor("'bufferView': 0, 'count': 0"), "is empty"},
        {"accessors", accessor("'count': 2000000000"), "far more vertices than the file holds"},
        {"bufferViews", "[{'buffer': 0, 'byteOffset': 4, 'byteLength': 36}]", "past its buffer's 36"},
        {"bufferViews", "[{'buffer': 0, 'byteLength': 36, 'byteStride': 4}]", "only 4 bytes apart"},
        {"buffers", "[{'byteLength': 2000000000}]", "has 36 of its 2000000000 bytes"},
    };
    for (const Fault& fault : faults) EXPECT_ERROR(GltfFile().set(fault.member, fault.json).load(), fault.message);
}

TEST(GltfErrors, FaultsInTheData) {
    GltfFile file;
    file.add_array<uint8_t>("SCALAR", 3, {3, 1, 0});
    file.add_array<float>("SCALAR", 3, {0, 1, 2});
    file.add_array<float>("VEC3", 3, {0, 0, 0, 0, NAN, 0, 0, 0, 0});
    file.add_array<float>("VEC3", 1, {0, 0, 1});
    file.add_accessor(
        "'componentType': 5126, 'type': 'VEC3', 'count': 3, 'sparse': {'count': 1, "
        "'indices': {'bufferView': 1, 'componentType': 5121}, 'values': {'bufferView': 0}}");
    EXPECT_ERROR(file.primitive("'attributes': {'POSITION': 0}, 'indices': 1").load(), "index 3 is out of range");
    EXPECT_ERROR(file.primitive("'attributes': {'POSITION': 0}, 'indices': 2").load(), "not unsigned integers");
    EXPECT_ERROR(file.primitive("'attributes': {'POSITION': 3}").load(), "positions[1] is not finite");
    EXPECT_ERROR(file.primitive("'attributes': {'POSITION': 0, 'NORMAL': 4}").load(), "NORMAL has 1 elements for 3");
    EXPECT_ERROR(file.primitive("'attributes': {'POSITION': 5}").load(), "sparse index 3");
}

TEST(GltfErrors, ASmallFileCannotMultiplyIntoMillionsOfNodes) {
    std::string nodes = "[{'mesh': 0}";
    std::string primitives = "'attributes': {'POSITION': 0}";
    for (int i = 0; i < 1500; ++i) {
        nodes += ", {'mesh': 0}";
        primitives += "}, {'attributes': {'POSITION': 0}";
    }
    EXPECT_ERROR(GltfFile().set("scenes", "[]").set("nodes", nodes + "]").primitive(primitives).load(),
                 "nodes; the limit is");
}

} // namespace
} // namespace keel::test
