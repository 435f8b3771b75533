#include "support/errors.hpp"
#include "support/near.hpp"
#include "terrain/heightfield.hpp"
#include "terrain/made_terrain.hpp"

namespace keel::test {
namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

TEST(Terrain, IsCentredWithColumnsAlongXAndRowsAlongZ) {
    const Terrain terrain = terrain_from({131, 70}, [](int column, int row) { return column + 1000 * row; }, {2, 3});
    EXPECT_EQ(terrain.bounds(), (Box{{-130, 0, -103.5f}, {130, 69130, 103.5f}}));
    EXPECT_EQ(terrain.height_at(130, -103.5f), 130);
    EXPECT_EQ(terrain.height_at(-130, 103.5f), 69000);
    for (int row = 0; row < 70; ++row) {
        for (int column = 0; column < 131; ++column) ASSERT_EQ(terrain.sample(column, row), column + 1000 * row);
    }
}

TEST(Terrain, HeightAndNormalFollowTheTwoTrianglesOfACell) {
    const Terrain terrain({2, 2}, std::vector<float>{0, 4, 0, 0}, {2, 2});
    EXPECT_EQ(terrain.height_at(0, 0), 0);
    EXPECT_EQ(terrain.height_at(0.5f, -0.5f), 2);
    EXPECT_TRUE(is_near(*terrain.normal_at(0.5f, -0.5f), vec3(-2, 1, 2) / 3.0f));
    EXPECT_TRUE(is_near(*terrain.normal_at(-0.5f, 0.5f), vec3(0, 1, 0)));
}

TEST(Terrain, EndsExactlyAtItsBounds) {
    const Terrain terrain = flat_terrain({78, 130}, 5, {0.1f, 0.7f});
    const vec3 corner = terrain.bounds().max;
    EXPECT_EQ(terrain.height_at(corner.x, -corner.z), 5);
    EXPECT_TRUE(terrain.raycast({{corner.x, 9, corner.z}, {0, -1, 0}}));
    EXPECT_FALSE(terrain.height_at(std::nextafter(corner.x, 100.0f), 0));
    EXPECT_FALSE(terrain.normal_at(0, -std::numeric_limits<float>::infinity()));
}

TEST(Terrain, RefusesBadInput) {
    const std::vector<float> four(4);
    EXPECT_ERROR(Terrain({1, 4}, four), "2 to 16385 samples a side, not 1 x 4");
    EXPECT_ERROR(Terrain({16386, 16386}, four), "not 16386 x 16386");
    EXPECT_ERROR(Terrain({2, 3}, four), "need 6 heights, not 4");
    EXPECT_ERROR(Terrain({2, 2}, four, {0, 1}), "cell size");
    EXPECT_ERROR(Terrain({2, 2}, four, {1, not_a_number}), "cell size");
    EXPECT_ERROR(Terrain({2, 2}, std::vector<float>{0, 0, not_a_number, 0}), "column 0, row 1 is nan");

    const Terrain terrain({2, 2}, four);
    EXPECT_ERROR(terrain.sample(2, 0), "outside the 2 x 2 grid");
    EXPECT_ERROR(terrain.height_at(not_a_number, 0), "Terrain::height_at");
    EXPECT_ERROR(terrain.raycast({{0, not_a_number, 0}}), "must be finite");
    EXPECT_ERROR(terrain.raycast({{0, 1, 0}, {0, 0, 0}}), "have a direction");
    EXPECT_ERROR(terrain.raycast({}, not_a_number), "not a number");
}

TEST(Terrain, CopiesShareALookThatABadOneDoesNotReplace) {
    Terrain terrain = flat_terrain({2, 2});
    const Terrain copy = terrain;
    terrain.set_look({.shore_height = 3});
    EXPECT_ERROR(terrain.set_look({.shore_height = not_a_number}), "finite");
    EXPECT_ERROR(terrain.set_look({.pixel_error = 0}), "pixel error");
    EXPECT_EQ(copy.look().shore_height, 3);
}

void expect_same_pyramid(const Heightfield& field, const Heightfield& fresh) {
    for (int level = 0; level <= fresh.pyramid().top_level(); ++level) {
        GridRect{{0, 0}, fresh.tiles().cells()}.coarsened(HeightPyramid::node_cells(level)).for_each([&](ivec2 place) {
            const HeightPyramid::Node& expected = fresh.pyramid().node(level, place);
            ASSERT_THAT(field.pyramid().node(level, place).low, ::testing::ElementsAreArray(expected.low));
            ASSERT_THAT(field.pyramid().node(level, place).high, ::testing::ElementsAreArray(expected.high));
        });
    }
}

void expect_same_detail(const DetailTree& tree, const DetailTree& fresh) {
    for (int level = 0; level <= fresh.top_level(); ++level) {
        fresh.level(level).whole().for_each(
            [&](ivec2 at) { ASSERT_EQ(tree.level(level)[at], fresh.level(level)[at]); });
    }
}

TEST(Heightfield, WritingRectanglesEqualsBuildingAfresh) {
    const ivec2 samples(257, 150);
    std::vector<float> model(static_cast<size_t>(samples.x) * samples.y);
    Heightfield field(samples, model, vec2(1), "test");
    std::mt19937 random(7);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    for (int step = 0; step < 40; ++step) {
        const ivec2 begin = step % 2 == 0 ? ivec2{below(samples.x), below(samples.y)} : ivec2{below(5), below(3)} * 64;
        const GridRect area = GridRect{begin, begin + 1 + ivec2{below(90), below(90)}}.clipped(samples);
        std::vector<float> heights;
        area.for_each([&](ivec2 place) {
            heights.push_back(static_cast<float>(below(200) - 100));
            model[place.y * samples.x + place.x] = heights.back();
        });
        field.write(area, heights, "test");
        const Heightfield fresh(samples, model, vec2(1), "test");
        expect_same_pyramid(field, fresh);
        expect_same_detail(field.detail(), fresh.detail());
        ASSERT_EQ(field.bounds().max.y, std::ranges::max(model));
    }
}

TEST(Heightfield, AWriteMarksOnlyTheTilesItTouches) {
    const Terrain terrain = flat_terrain({200, 200});
    Heightfield& field = *terrain.heightfield();
    field.write(single_place({64, 10}), std::vector<float>{1}, "test");
    EXPECT_ERROR(field.write(single_place({200, 0}), std::vector<float>{1}, "test"), "not a part of the terrain");
    GridRect{{0, 0}, field.tiles().tile_count()}.for_each(
        [&](ivec2 tile) { EXPECT_EQ(field.tiles().revision(tile), tile.y == 0 && tile.x < 2 ? 2U : 1U); });
}

} // namespace
} // namespace keel::test
