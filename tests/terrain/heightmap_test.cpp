#include <keel/terrain/load_terrain.hpp>

#include "assets/image_files.hpp"
#include "support/errors.hpp"
#include "support/reference_data.hpp"
#include "support/scratch_folder.hpp"

namespace keel::test {
namespace {

class HeightmapFile : public ::testing::Test {
protected:
    ScratchFolder folder;
    std::filesystem::path path = folder / "map.png";
};

TEST_F(HeightmapFile, KeepsAllSixteenBits) {
    write_file(path, encode_grey16({2, 2}, {32768, 32769, 0, 65535}));
    const Terrain terrain = load_terrain(path, {.height = 600});
    EXPECT_NEAR(terrain.sample(0, 0), 300.0046, 1e-4);
    EXPECT_NEAR(terrain.sample(1, 0), 300.0137, 1e-4);
    EXPECT_EQ(terrain.sample(1, 1), 600);
}

TEST_F(HeightmapFile, ReadsGreyStoredAsColourAndIgnoresAlpha) {
    Image image(3, 2, {10, 10, 10, 0});
    image.at(2, 0) = {70, 70, 70, 255};
    save_png(image, path);
    const Heightmap map = load_heightmap(path);
    EXPECT_EQ(map.size, ivec2(3, 2));
    EXPECT_THAT(map.values, ::testing::ElementsAre(10, 10, 70, 10, 10, 10));
    EXPECT_EQ(map.min, 10);
    EXPECT_EQ(map.max, 70);
    EXPECT_EQ(map.mean, 20);
}

TEST_F(HeightmapFile, WhiteIsAnEighthOfTheLongerSideByDefault) {
    save_png(Image(5, 17, {255, 255, 255}), path);
    const Terrain terrain = load_terrain(path, {.cell_size = 10, .look = {.snow = false}});
    EXPECT_EQ(terrain.bounds().max, vec3(20, 20, 80));
    EXPECT_FALSE(terrain.look().snow);
}

TEST_F(HeightmapFile, RefusesByNameAndCause) {
    EXPECT_ERROR(load_terrain(path), "map.png: ");
    Image image(4, 4);
    image.at(3, 1) = {1, 2, 3};
    save_png(image, path);
    EXPECT_ERROR(load_terrain(path), "map.png: a heightmap must be grey, but the pixel at column 3, row 1");
    save_png(Image(1, 9), path);
    EXPECT_ERROR(load_terrain(path), "map.png: a terrain has 2 to 16385 samples a side, not 1 x 9");
    EXPECT_ERROR(load_terrain(path, {.height = -1}), "map.png: the terrain's height");
    write_file(path, encode_grey16({16386, 1}, std::vector<uint16_t>(16386)));
    EXPECT_ERROR(load_heightmap(path), "16386");
}

TEST_F(HeightmapFile, RefusesEveryTruncation) {
    const Bytes whole = encode_grey16({2, 2}, {1, 2, 3, 4});
    for (size_t length = 0; length < whole.size(); ++length) {
        write_file(path, std::span(whole).first(length));
        EXPECT_ERROR(load_heightmap(path), "map.png: ") << length;
    }
}

using ReferenceHeightmaps = ReferenceTest;

TEST_F(ReferenceHeightmaps, GreyPngsMatchTheirTable) {
    for (const Row& row : read_table("heightmaps/expected.tsv")) {
        if (!row.text("format").starts_with("png-grey")) continue;
        SCOPED_TRACE(row.text("path"));
        const Heightmap map = load_heightmap(reference_folder() / "heightmaps" / row.text("path"));
        ASSERT_EQ(map.size, ivec2(row.number("width"), row.number("height")));
        EXPECT_EQ(map.min, row.real("min"));
        EXPECT_EQ(map.max, row.real("max"));
        EXPECT_NEAR(map.mean, row.number("mean"), row.number("mean") * 1e-8);
        EXPECT_EQ(map.values.at(20 * map.size.x + 10), row.real("value_col10_row20"));
        EXPECT_EQ(map.no_data, row.number("nodata_count"));
    }
}

} // namespace
} // namespace keel::test
