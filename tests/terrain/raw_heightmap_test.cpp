#include <keel/assets/image.hpp>
#include <keel/core/files.hpp>
#include <keel/terrain/load_terrain.hpp>

#include "core/little_endian.hpp"
#include "support/errors.hpp"
#include "support/scratch_folder.hpp"

#include <bit>
#include <cmath>

namespace keel::test {
namespace {

class RawHeightmap : public ::testing::Test {
protected:
    std::filesystem::path saved(const char* name, const std::vector<uint8_t>& bytes) const {
        write_file(folder / name, bytes);
        return folder / name;
    }

    std::filesystem::path saved_floats(const char* name, const std::vector<float>& values) const {
        std::vector<uint8_t> bytes;
        for (const float value : values) append_little_endian(bytes, std::bit_cast<uint32_t>(value), sizeof value);
        return saved(name, bytes);
    }

    std::filesystem::path filled(const char* name, size_t length, uint8_t byte = 0) const {
        return saved(name, std::vector<uint8_t>(length, byte));
    }

    ScratchFolder folder;
};

TEST_F(RawHeightmap, TheLengthGivesTheSquareAndTheDepth) {
    EXPECT_EQ(load_heightmap(filled("a.raw", 33 * 33)).format, "raw-uint8");
    EXPECT_EQ(load_heightmap(filled("a.raw", 33 * 33 * 2)).format, "raw-uint16-le");
    EXPECT_EQ(load_heightmap(filled("a.raw", 33 * 33 * 4)).format, "raw-float32-le");
    EXPECT_EQ(load_heightmap(filled("a.raw", 64 * 64, 100)).size, ivec2(64));
    EXPECT_EQ(load_heightmap(filled("a.r32", 64 * 64)).size, ivec2(32));

    const std::filesystem::path ambiguous = filled("a.raw", 64 * 64);
    EXPECT_ERROR(load_heightmap(ambiguous), "a.raw: could be 64 x 64 samples of 8 bits or 32 x 32 floats");
    EXPECT_ERROR(load_heightmap(ambiguous), "--raw-size");
    EXPECT_EQ(load_heightmap(ambiguous, {.raw_size = ivec2(64, 32)}).format, "raw-uint16-le");
}

TEST_F(RawHeightmap, OneByteShortIsRefusedNamingTheSize) {
    for (const char* name : {"a.raw", "a.r16", "a.hgt"}) {
        EXPECT_ERROR(load_heightmap(filled(name, 2177)),
                     "is 2177 bytes long, but 33 x 33 samples of 16 bits take 2178");
    }
    EXPECT_ERROR(load_heightmap(filled("a.r16", 11), {.raw_size = ivec2(3, 2)}), "3 x 2 samples of 16 bits take 12");
}

TEST_F(RawHeightmap, AnOversizedOneIsRefusedUnread) {
    const std::filesystem::path path = filled("a.r8", 1);
    EXPECT_ERROR(load_heightmap(path, {.raw_size = ivec2(-1)}), "a.r8: is -1 x -1 samples");
    std::filesystem::resize_file(path, 16386 * 16386);
    EXPECT_ERROR(load_heightmap(path), "a.r8: is 16386 x 16386 samples");
}

TEST_F(RawHeightmap, ByteOrderIsAnOption) {
    const std::filesystem::path path = saved("a.r16", {1, 2, 0, 0, 0, 0, 0, 0});
    EXPECT_EQ(load_heightmap(path).max, 0x0201);
    EXPECT_EQ(load_heightmap(path, {.byte_order = ByteOrder::Big}).max, 0x0102);
}

TEST_F(RawHeightmap, FloatsAreSharesOfFullHeightOrElseMetres) {
    EXPECT_EQ(load_terrain(saved_floats("a.r32", {0, 0.25f, 0.5f, 0.5f}), {.height = 80}).sample(1, 0), 20);
    const std::filesystem::path metres = saved_floats("a.r32", {100, 150, 200, 300});
    EXPECT_EQ(load_terrain(metres).sample(1, 0), 150);
    EXPECT_EQ(load_terrain(metres, {.height = 80}).sample(1, 0), 20);
    EXPECT_EQ(load_terrain(metres, {.base = 5}).sample(1, 0), 55);
}

TEST_F(RawHeightmap, AnSrtmTileTakesItsLatitudeFromItsName) {
    const std::vector<uint8_t> bytes{0xFF, 0xF6, 0xFF, 0xF6, 0x80, 0, 0xFF, 0xF6};
    const Terrain terrain = load_terrain(saved("s60w072.SRTMGL3.hgt", bytes));
    // A degree at 59.5 degrees.
    EXPECT_NEAR(terrain.cell_size().x, 56'640, 10);
    EXPECT_NEAR(terrain.cell_size().y, 111'404, 10);
    EXPECT_EQ(terrain.sample(0, 1), -10);
    EXPECT_NEAR(load_terrain(saved("N60E001.hgt", bytes)).cell_size().x, 54'956, 10);
}

TEST_F(RawHeightmap, AnSrtmTileCutToASquareIsRefused) {
    EXPECT_ERROR(load_terrain(saved("N44W072.hgt", std::vector<uint8_t>(2'000'000))), "N44W072.hgt: is cut short");
}

TEST_F(RawHeightmap, RealLowlandsHaveNoSnow) {
    EXPECT_EQ(load_terrain(saved_floats("low.r32", {2, 50, 80, 115})).look().snow_height, 1500);
    EXPECT_EQ(load_terrain(saved_floats("high.r32", {2000, 2500, 3000, 4000})).look().snow_height, 3500);
}

TEST_F(RawHeightmap, OneColourEncodingReadAsTheOtherIsRefused) {
    const std::filesystem::path tile = saved("tile.png", {});
    save_png(Image(2, 2, {130, 200, 0}), tile);
    EXPECT_EQ(load_heightmap(tile, {.encoding = HeightEncoding::Terrarium}).max, 712);
    EXPECT_ERROR(load_heightmap(tile, {.encoding = HeightEncoding::TerrainRgb}), "is not in that encoding");
}

TEST_F(RawHeightmap, ALargeVoidContinuesTheSlopeAroundIt) {
    // The ground rises 246 m across the void.
    constexpr int side = 150;
    const auto slope = [](int index) {
        const int row = index / side;
        return static_cast<float>(1000 + index % side + 2 * row);
    };
    std::vector<float> heights(side * side);
    for (int i = 0; i < side * side; ++i) {
        const ivec2 from_centre(i % side - 70, i / side - 80);
        heights[i] = glm::length(vec2(from_centre)) < 55 ? std::nanf("") : slope(i);
    }
    const Heightmap map = load_heightmap(saved_floats("a.r32", heights));
    EXPECT_NEAR(static_cast<double>(map.no_data), 55 * 55 * 3.1416, 50);
    for (int i = 0; i < side * side; ++i) ASSERT_NEAR(map.values[i], slope(i), std::isnan(heights[i]) ? 4 : 0) << i;
}

TEST_F(RawHeightmap, OneCellOfDataIsEnoughAndNoneIsNot) {
    std::vector<float> heights(7 * 7, std::nanf(""));
    EXPECT_ERROR(load_heightmap(saved_floats("a.r32", heights)), "a.r32: every cell is marked as having no data");
    heights.back() = 8;
    EXPECT_THAT(load_heightmap(saved_floats("a.r32", heights)).values, ::testing::Each(8));
}

} // namespace
} // namespace keel::test
