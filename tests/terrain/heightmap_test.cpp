#include <keel/terrain/load_terrain.hpp>

#include <keel/terrain/save_heightmap.hpp>

#include "assets/image_files.hpp"
#include "support/errors.hpp"
#include "support/reference_data.hpp"
#include "support/scratch_folder.hpp"
#include "terrain/heightmap_table.hpp"

#include <png.h>

#include <algorithm>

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

    for (const char* name : {"saved.png", "saved.r16"}) {
        const HeightmapRange range = save_heightmap(terrain, folder / name);
        EXPECT_EQ(range.height, 600);
        EXPECT_THAT(load_heightmap(folder / name).values, ::testing::ElementsAre(32768, 32769, 0, 65535));
        const Terrain loaded = load_terrain(folder / name, {.height = range.height, .base = range.base});
        EXPECT_NEAR(loaded.sample(0, 0), 300.0046, 1e-4);
        EXPECT_NEAR(loaded.sample(1, 0), 300.0137, 1e-4);
    }
}

TEST_F(HeightmapFile, SavingReportsItsRangeOrKeepsToTheOneGiven) {
    const Terrain terrain({3, 2}, std::vector<float>{-20, 0, 5, 7.5f, 30, 80});
    const HeightmapRange range = save_heightmap(terrain, path);
    const Bytes saved = read_file(path);
    EXPECT_EQ(std::string(saved.begin(), saved.end()).find("gAMA"), std::string::npos);
    EXPECT_EQ(range.base, -20);
    EXPECT_EQ(range.height, 100);
    EXPECT_NEAR(load_terrain(path, {.height = range.height, .base = range.base}).sample(0, 1), 7.5, 50.0 / 65535);

    save_heightmap(terrain, path, HeightmapRange{.height = 655.35f, .base = -100});
    EXPECT_ERROR(save_heightmap(terrain, path, HeightmapRange{.height = 80}), "the ground runs from -20 to 80 m");
    EXPECT_ERROR(save_heightmap(terrain, folder / "map.jpg"), "map.jpg: cannot be written");
    EXPECT_THAT(load_heightmap(path).values, ::testing::ElementsAre(8000, 10000, 10500, 10750, 13000, 18000));

    const HeightmapRange flat = save_heightmap(Terrain({2, 2}, std::vector<float>(4, 3)), path);
    EXPECT_EQ(load_terrain(path, {.height = flat.height, .base = flat.base}).sample(1, 1), 3);
}

TEST_F(HeightmapFile, EveryPictureFormatGivesTheSameHeightsAndRefusesEveryCut) {
    Image image(3, 2, {10, 10, 10});
    image.at(2, 0) = {70, 70, 70};
    for (const auto& [format, name] : {std::pair{ImageFormat::Bmp, "map.bmp"},
                                       {ImageFormat::Tga, "map.tga"},
                                       {ImageFormat::RunLengthTga, "map.TGA"}}) {
        const std::filesystem::path file = folder / name;
        const Bytes whole = encode(image, format);
        write_file(file, whole);
        EXPECT_THAT(load_heightmap(file).values, ::testing::ElementsAre(10, 10, 70, 10, 10, 10));
        for (size_t length = 0; length < whole.size(); ++length) {
            write_file(file, std::span(whole).first(length));
            EXPECT_ERROR(load_heightmap(file), to_utf8(file) + ": ") << length;
        }
    }
}

TEST_F(HeightmapFile, ReadsAnInterlacedPngWithoutApplyingItsGamma) {
    for (const ivec2 size : {ivec2(11, 9), ivec2(2, 3)}) {
        Bytes levels(size.x * size.y);
        std::vector<png_bytep> rows;
        for (size_t i = 0; i < levels.size(); ++i) {
            levels[i] = static_cast<uint8_t>(i);
            if (i % size.x == 0) rows.push_back(&levels[i]);
        }
        std::FILE* file = std::fopen(path.string().c_str(), "wb");
        png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
        png_infop info = png_create_info_struct(png);
        png_init_io(png, file);
        png_set_IHDR(png, info, size.x, size.y, 8, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_ADAM7, 0, 0);
        png_set_gAMA(png, info, 0.3);
        png_set_rows(png, info, rows.data());
        png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
        png_destroy_write_struct(&png, &info);
        std::fclose(file);
        EXPECT_THAT(load_heightmap(path).values, ::testing::ElementsAreArray(levels));
    }
}

TEST_F(HeightmapFile, ElevationTilesComeOutInMetres) {
    Image tile(3, 2, {1, 134, 170});
    tile.at(1, 0) = {9, 9, 9, 0};
    save_png(tile, path);
    EXPECT_ERROR(load_terrain(path), "--encoding");
    const Terrain terrain = load_terrain(path, {.file = {.encoding = HeightEncoding::TerrainRgb}});
    EXPECT_EQ(terrain.bounds().min, vec3(-30, 1, -15));
    EXPECT_EQ(terrain.bounds().max.y, 1);

    save_png(Image(2, 2, {129, 2, 64}), path);
    EXPECT_EQ(load_heightmap(path, {.encoding = HeightEncoding::Terrarium}).max, 258.25f);
    EXPECT_ERROR(load_heightmap(path, {.raw_size = ivec2(2)}), "is not a RAW file");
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

HeightmapOptions options_for_row(const Row& row) {
    if (row.text("format") == "terrain-rgb") return {.encoding = HeightEncoding::TerrainRgb};
    if (row.text("format") == "terrarium") return {.encoding = HeightEncoding::Terrarium};
    if (!needs_raw_size(row)) return {};
    return {.raw_size = ivec2(row.number("width"), row.number("height"))};
}

TEST_F(ReferenceHeightmaps, MatchTheirTable) {
    for (const Row& row : read_table("heightmaps/expected.tsv")) {
        SCOPED_TRACE(row.text("path"));
        const Heightmap map =
            load_heightmap(reference_folder() / "heightmaps" / row.text("path"), options_for_row(row));
        expect_matches_row(map, row);
        EXPECT_TRUE(std::ranges::all_of(map.values, [&](float value) { return value >= map.min && value <= map.max; }));
        if (row.text("value_col10_row20") == row.text("nodata_value")) continue;
        EXPECT_FLOAT_EQ(map.values.at(20 * map.size.x + 10), row.real("value_col10_row20"));
    }
}

} // namespace
} // namespace keel::test
