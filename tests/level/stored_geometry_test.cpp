#include <keel/assets/primitives.hpp>
#include <keel/terrain/load_terrain.hpp>

#include "level/resources/mesh_bytes.hpp"
#include "level/resources/terrain_bytes.hpp"
#include "stored_resources.hpp"

namespace keel::test::stored {
namespace {

using ::testing::HasSubstr;
using ::testing::SizeIs;

class StoredGeometry : public LevelFolder {
protected:
    Mesh mesh_with_every_array(Topology topology) {
        MeshData data{.indices = {5, 4, 3, 0, 1, 2}, .topology = topology};
        data.morph_targets.resize(3);
        const auto any = [&] { return random.point_in(Box{vec3(-9), vec3(9)}); };
        for (uint16_t vertex = 0; vertex < 6; ++vertex) {
            data.positions.push_back(any());
            data.normals.push_back(any());
            data.uvs.emplace_back(any());
            data.second_uvs.emplace_back(any());
            data.colors.push_back({any().x, 0.5f, 2, 0.25f});
            data.tangents.emplace_back(any(), -1);
            data.skinning.push_back({{vertex, 65535, 258, 3}, {1, 2, 3, random.range(1.0f, 2.0f)}});
            data.morph_targets[0].positions.push_back(any());
            data.morph_targets[2].normals.push_back(any());
        }
        data.normals[0] = {-0.0f, 1e-42f, 3e38f};
        return Mesh(std::move(data));
    }
};

TEST_F(StoredGeometry, MeshesKeepEveryArrayBitForBit) {
    std::vector<Mesh> meshes{scattered_mesh(random, 4000)};
    for (const Topology topology : {Topology::TriangleFan, Topology::LineLoop, Topology::Points}) {
        meshes.push_back(mesh_with_every_array(topology));
    }
    for (const Mesh& mesh : meshes) scene.add(mesh);
    const std::vector<Node> nodes = round_trip();
    for (size_t i = 0; i < meshes.size(); ++i) EXPECT_EQ(*nodes[i].mesh().data(), *meshes[i].data()) << i;
    EXPECT_TRUE(std::signbit(nodes[1].mesh().data()->normals[0].x));
    EXPECT_THAT(files_under(folder / "harbour.data"), SizeIs(2)) << "the large one, and the rest";
}

TEST_F(StoredGeometry, TheLayoutOfAMeshIsAsDocumented) {
    const Mesh point({.positions = {{1, 0, -2}}, .topology = Topology::Points});
    // 1 is 3F800000, which folds to 7F000000. -2 is C0000000, which folds to 7FFFFFFF.
    std::vector<uint8_t> expected{2, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 255, 0, 0, 255, 0, 0, 255, 127, 0, 127};
    expected.resize(expected.size() + 6 * bulk_word_bytes);
    expected.insert(expected.end(), {1, 0, 0, 0, 0, 0, 0, 0});
    EXPECT_EQ(encode_mesh(*point.data()), expected);
}

TEST_F(StoredGeometry, AMeshThatIsCutOrClaimsTooMuchIsRefused) {
    const std::vector<uint8_t> whole = encode_mesh(*mesh_with_every_array(Topology::Triangles).data());
    const auto decode = [](std::span<const uint8_t> bytes) {
        BulkCursor cursor(bytes, "pack");
        return decode_mesh(cursor);
    };
    for (size_t length = 0; length < whole.size(); ++length) {
        EXPECT_ERROR(decode(std::span(whole).first(length)), "pack: holds less") << length;
    }
    for (const size_t word : {0, 1, 2}) {
        std::vector<uint8_t> bytes = whole;
        bytes[bulk_word_bytes * word + 3] = 255;
        EXPECT_ERROR(decode(bytes), "pack: ") << word;
    }
}

TEST_F(StoredGeometry, SmallMeshesShareFilesAndANewOneChangesOnlyOne) {
    for (int i = 0; i < 300; ++i) scene.add(scattered_mesh(random, 80));
    save_level(scene, path);
    const Files before = files_under(folder / "harbour.data");
    EXPECT_THAT(before, SizeIs(16));
    scene.add(scattered_mesh(random, 1));
    const std::vector<Node> nodes = round_trip();
    EXPECT_EQ(files_added(before, files_under(folder / "harbour.data")), 1U);
    const std::vector<Node> originals = scene.top_nodes();
    for (size_t i = 0; i < nodes.size(); ++i) EXPECT_EQ(nodes[i].mesh(), originals[i].mesh()) << i;
}

TEST_F(StoredGeometry, PrimitivesAreText) {
    const std::vector<Mesh> meshes{box({2, 0.1f, 4}), box({2, 0.100001f, 4}), sphere(),       sphere(0.3f, 7),
                                   sphere(2, 3),      cylinder(0.7f, 3, 5),   cone(1, 2, 6),  cone(),
                                   quad({3, 0.3f}),   plane({100, 7}),        box({1, 0, 1}), cylinder(1, 1, 1024)};
    for (const Mesh& mesh : meshes) scene.add(mesh);
    const std::vector<Node> nodes = round_trip();
    for (size_t i = 0; i < meshes.size(); ++i) EXPECT_EQ(nodes[i].mesh(), meshes[i]) << i;
    EXPECT_THAT(text_in(path), HasSubstr(R"("box-2x0.1x4": {"box": [2, 0.1, 4]})"));
    EXPECT_FALSE(std::filesystem::exists(folder / "harbour.data"));
}

TEST_F(StoredGeometry, AlmostAPrimitiveIsNotTakenForOne) {
    MeshData data = *box().data();
    data.uvs.back().x += 0.001f;
    scene.add(Mesh(data));
    EXPECT_EQ(*round_trip()[0].mesh().data(), data);
}

TEST_F(StoredGeometry, TypedMeshesTakeDefaultsAndFaultsAreNamed) {
    EXPECT_EQ(load_typed(R"("meshes": {"a": {"cone": {"height": 3}}}, "nodes": [{"mesh": "a"}])")[0].mesh(),
              cone(0.5f, 3));
    EXPECT_ERROR(load_typed(R"("meshes": {"a": {"box": [1, -1, 1]}})"), "harbour.json:2:12: mesh \"a\": box: a size");
    EXPECT_ERROR(load_typed(R"("meshes": {"a": {"cube": [1, 1, 1]}})"), "exactly one of the keys \"file\", \"box\"");
    EXPECT_ERROR(load_typed(R"("meshes": {"a": {"file": "gone.zst"}})"), "gone.zst: no such file");
}

TEST_F(StoredGeometry, TerrainsKeepHeightsPaintLookAndSharing) {
    std::vector<Terrain> terrains;
    for (const ivec2 samples : {ivec2(2, 2), ivec2(65, 129), ivec2(131, 66), ivec2(64, 3)}) {
        Terrain& terrain = terrains.emplace_back(rough_terrain(random, samples));
        for (int dab = 0; dab < 12; ++dab) {
            const Brush brush{.tool = BrushTool::Paint, .radius = 20, .strength = 0.6f, .layer = dab % 8};
            terrain.dab(brush, random.point_in(terrain.bounds()));
        }
        terrain.dab({.strength = 50}, vec3(0));
        scene.add(terrain);
    }
    TerrainLook look{.snow_height = 12, .variation = 0.5f};
    look.layers[5] = {.texture = Texture(Image(2, 2)), .rule = LayerRule{.lowest = 3}};
    terrains[1].set_look(look);
    scene.add(terrains[1]);

    const std::vector<Node> nodes = round_trip();
    for (size_t i = 0; i < terrains.size(); ++i) {
        const Terrain& read = nodes[i].get<Terrain>();
        EXPECT_TRUE(is_same_ground(read, terrains[i])) << i;
        EXPECT_EQ(read.heightfield()->first_range(), terrains[i].heightfield()->first_range()) << "the snow line";
    }
    const Terrain& shared = nodes.back().get<Terrain>();
    EXPECT_EQ(shared.heightfield(), nodes[1].get<Terrain>().heightfield());
    EXPECT_EQ(shared.look().snow_height, 12);
    EXPECT_EQ(shared.look().layers[5].rule->lowest, 3);
    EXPECT_TRUE(shared.look().layers[5].texture);
}

TEST_F(StoredGeometry, AStrokeRewritesOnlyItsBand) {
    constexpr ivec2 samples(8194, 67);
    std::vector<float> heights(size_t{samples.x} * samples.y);
    for (size_t i = 0; i < heights.size(); ++i) heights[i] = static_cast<float>(i % 1000);
    Terrain terrain(samples, heights, {1, 2});
    terrain.dab({.tool = BrushTool::Paint, .radius = 9}, {0, 0, 62});
    scene.add(terrain);
    save_level(scene, path);
    const Files before = files_under(folder / "harbour.data");
    EXPECT_THAT(before, SizeIs(4));

    terrain.dab({}, vec3(0));
    save_level(scene, path);
    EXPECT_EQ(files_added(before, files_under(folder / "harbour.data")), 1U);
    EXPECT_TRUE(is_same_ground(load_level(loaded, path)[0].get<Terrain>(), terrain));
}

TEST_F(StoredGeometry, SixteenBitHeightsStayApart) {
    write_file(folder / "map.r16", std::vector<uint8_t>{0, 128, 1, 128, 0, 0, 255, 255});
    scene.add(load_terrain(folder / "map.r16", {.height = 600}));
    const Terrain read = round_trip()[0].get<Terrain>();
    EXPECT_NEAR(read.sample(0, 0), 300.0046, 1e-4);
    EXPECT_NEAR(read.sample(1, 0), 300.0137, 1e-4);
}

TEST_F(StoredGeometry, ATerrainsSizeIsCheckedAgainstItsFiles) {
    scene.add(rough_terrain(random, {3, 3}));
    save_level(scene, path);
    const std::string file = "harbour.data/" + files_under(folder / "harbour.data").begin()->first;
    const auto load_with = [&](const std::string& members) {
        load_typed(R"("terrains": {"t": {"heights": [{"file": ")" + file + "\"}], " + members + "}}");
    };
    EXPECT_ERROR(load_with(R"("samples": [16385, 16385], "band_rows": 16385)"), file + ": holds fewer than");
    EXPECT_ERROR(load_with(R"("samples": [2, 2], "band_rows": 2)"), file + ": unpacks to 36 bytes");
    EXPECT_ERROR(load_with(R"("samples": [3, 3], "band_rows": 2)"), "should list 2 files, not 1");
    EXPECT_ERROR(load_with(R"("samples": [3, 3], "band_rows": 0)"), "\"band_rows\" should be");
    EXPECT_ERROR(load_with(R"("samples": [3, 99999], "band_rows": 3)"), "\"samples\" should be");
    EXPECT_ERROR(load_with(R"("samples": [3, 3], "band_rows": 3, "cell_size": [0, 1])"), "the cell size must be");
    EXPECT_ERROR(load_with(R"("samples": [3, 3], "band_rows": 3, "paint": [{"file": ")" + file + "\"}]"),
                 file + ": has paint outside");
}

TEST_F(StoredGeometry, PaintThatAddsUpToMoreThanAllIsRefused) {
    const Terrain terrain = rough_terrain(random, {2, 2});
    std::vector<uint8_t> bytes(2 * bulk_word_bytes + 4 * sizeof(PaintWeights));
    bytes[8] = bytes[9] = 128;
    BulkCursor cursor(bytes, "paint");
    EXPECT_ERROR(decode_paint(cursor, {{0, 0}, {2, 2}}, terrain.heightfield()->paint()), "adds up to more than all");
}

} // namespace
} // namespace keel::test::stored
