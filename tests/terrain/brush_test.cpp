#include "support/errors.hpp"
#include "support/simd_targets.hpp"
#include "terrain/sculpting.hpp"

#include <keel/assets/image.hpp>

#include <numeric>

namespace keel::test {
namespace {

TEST(Brush, ADabHasItsStrengthInsideAndFadesToItsRadius) {
    Terrain terrain = flat_terrain({129, 129}, 5);
    terrain.dab({.tool = BrushTool::Lower, .radius = 20, .strength = 4}, {0, 0, 0});
    EXPECT_EQ(terrain.height_at(0, 0), 1);
    EXPECT_EQ(terrain.height_at(6, -8), 1);
    EXPECT_NEAR(*terrain.height_at(-9, 12), 3, 1e-5);
    EXPECT_EQ(terrain.height_at(15, 15), 5);
    EXPECT_EQ(terrain.bounds().min.y, 1);
}

TEST(Brush, ASquareTurns) {
    Terrain terrain = flat_terrain({65, 65});
    terrain.dab({.falloff = 0, .shape = BrushShape::Square}, {0, 0, 0});
    EXPECT_EQ(terrain.height_at(9, 9), 1);
    EXPECT_EQ(terrain.height_at(13, 0), 0);
    terrain.undo();
    terrain.dab({.falloff = 0, .shape = BrushShape::Square, .rotation = 45_deg}, {0, 0, 0});
    EXPECT_EQ(terrain.height_at(9, 9), 0);
    EXPECT_EQ(terrain.height_at(13, 0), 1);
}

TEST(Brush, AnImageIsUprightAndTurnsCounterClockwise) {
    Image picture(2, 2, {255, 255, 255, 0});
    picture.at(0, 0).a = 255;
    Terrain terrain = flat_terrain({65, 65});
    Brush brush{.falloff = 0, .shape = BrushShape::Image, .image = picture};
    terrain.dab(brush, {0, 0, 0});
    EXPECT_NEAR(*terrain.height_at(-8, -8), 0.81, 1e-5);
    EXPECT_NEAR(*terrain.height_at(-8, 8), 0.09, 1e-5);
    terrain.undo();
    brush.rotation = 90_deg;
    terrain.dab(brush, {0, 0, 0});
    EXPECT_NEAR(*terrain.height_at(-8, 8), 0.81, 1e-5);
}

TEST(Brush, FlattenAndStampWorkFromThePointsHeight) {
    Terrain terrain = hilly_terrain({65, 65}, 1);
    terrain.dab({.tool = BrushTool::Flatten}, {0, 7, 0});
    EXPECT_EQ(terrain.height_at(3, 2), 7);
    terrain.dab({.tool = BrushTool::Flatten, .strength = 0.25f}, {0, 11, 0});
    EXPECT_EQ(terrain.height_at(3, 2), 8);
    terrain.dab({.tool = BrushTool::Stamp, .stamp = corner_image(), .stamp_height = 8}, {0, 30, 0});
    EXPECT_EQ(terrain.height_at(0, 0), 32);
}

TEST(Brush, SmoothTakesOutBumpsAndKeepsASlopeRightToTheEdge) {
    const auto slope = [](int column, int row) { return column * 0.5 - row * 0.25; };
    Terrain terrain = terrain_from({40, 30}, [&](int x, int y) { return slope(x, y) + (x == 20 && y == 15 ? 9 : 0); });
    terrain.dab({.tool = BrushTool::Smooth, .radius = 15.9f, .falloff = 0, .shape = BrushShape::Square}, {5, 0, 0});
    GridRect{{0, 0}, terrain.samples()}.for_each([&](ivec2 at) {
        const int spread_bump = std::abs(at.x - 20) <= 1 && std::abs(at.y - 15) <= 1 ? 1 : 0;
        EXPECT_NEAR(terrain.sample(at.x, at.y), slope(at.x, at.y) + spread_bump, 1e-5);
    });
}

TEST(Brush, NoiseIsBoundedSeededAndFixedToTheGround) {
    const auto roughened = [](uint32_t seed, vec3 point) {
        Terrain terrain = flat_terrain({65, 65});
        terrain.dab({.tool = BrushTool::Noise, .radius = 30, .strength = 2, .seed = seed}, point);
        return terrain;
    };
    const Terrain terrain = roughened(1, {0, 0, 0});
    EXPECT_NEAR(terrain.bounds().max.y, 1.25, 0.75);
    EXPECT_NEAR(terrain.bounds().min.y, -1.25, 0.75);
    EXPECT_EQ(terrain.height_at(3, 3), roughened(1, {5, 0, 1}).height_at(3, 3));
    EXPECT_NE(terrain.height_at(3, 3), roughened(2, {0, 0, 0}).height_at(3, 3));
}

TEST(Brush, PaintCoversOtherPaintAndEraseTakesItOff) {
    Terrain terrain = flat_terrain({257, 257});
    terrain.dab({.tool = BrushTool::Paint, .layer = 2}, {30, 0, 30});
    EXPECT_EQ(terrain.paint_at(30, 30, 2), 1);
    EXPECT_EQ(terrain.paint_at(41, 30, 2), 0);
    EXPECT_FALSE(terrain.paint_at(200, 0, 2));
    EXPECT_EQ(terrain.heightfield()->paint().tile({0, 0}), nullptr);
    terrain.dab({.tool = BrushTool::Paint, .strength = 0.2f, .layer = 7}, {30, 0, 30});
    EXPECT_EQ(terrain.paint_at(30, 30, 2), 0.8f);
    EXPECT_EQ(terrain.paint_at(30, 30, 7), 0.2f);
    terrain.dab({.tool = BrushTool::Erase}, {30, 0, 30});
    EXPECT_EQ(terrain.heightfield()->paint().sample({158, 158}), PaintWeights{});
}

TEST(Brush, AFaintStrokeOfPaintAddsUp) {
    Terrain terrain = flat_terrain({17, 17});
    terrain.stroke({.tool = BrushTool::Paint, .strength = 0.05f}, {0, 0, 0}, 4);
    EXPECT_NEAR(*terrain.paint_at(0, 0, 0), 1 - std::exp(-0.2), 0.01);
}

TEST(Brush, RandomDabsLeaveEverythingInStepOnEveryProcessor) {
    std::optional<GroundRecord> first;
    on_every_simd_target([&] {
        std::mt19937 random(3);
        Terrain terrain = hilly_terrain({150, 131}, 2);
        scribble(terrain, random, 60);
        terrain.undo();
        const GroundRecord record(terrain);
        if (!first) first = record;
        EXPECT_TRUE(record == *first);
        for (const PaintWeights& paint : record.paint) ASSERT_LE(std::accumulate(paint.begin(), paint.end(), 0), 255);

        const Heightfield& field = *terrain.heightfield();
        const Heightfield fresh(terrain.samples(), record.heights, vec2(1), "fresh");
        GridRect{{0, 0}, field.tiles().tile_count()}.for_each([&](ivec2 place) {
            EXPECT_TRUE(std::ranges::equal(field.tiles().tile(place).heights, fresh.tiles().tile(place).heights));
        });
        for (int level = 0; level <= field.detail().top_level(); ++level) {
            EXPECT_TRUE(std::ranges::equal(field.detail().level(level).values(), fresh.detail().level(level).values()));
        }
    });
}

/// Half a second along a line, with the time cut into frames that take turns at these lengths.
GroundRecord stroked(BrushTool tool, vec3 velocity, const std::vector<float>& frames) {
    constexpr double duration = 0.51;
    Terrain terrain = hilly_terrain({80, 40}, 5);
    terrain.dab({.tool = BrushTool::Paint, .radius = 100, .strength = 0.5f, .layer = 1}, {0, 0, 0});
    const Brush brush{.tool = tool, .radius = 6, .strength = 5, .stamp = corner_image()};
    const vec3 start(-35, 20, -3);
    terrain.stroke(brush, start, 0);
    double time = 0;
    for (size_t frame = 0; time < duration && !frames.empty(); ++frame) {
        const double seconds = std::min<double>(frames[frame % frames.size()], duration - time);
        time += seconds;
        terrain.stroke(brush, start + velocity * static_cast<float>(time), static_cast<float>(seconds));
    }
    terrain.end_stroke();
    return GroundRecord(terrain);
}

/// In metres, or in shares of full paint.
float greatest_difference(const GroundRecord& first, const GroundRecord& second) {
    float greatest = 0;
    for (size_t i = 0; i < first.heights.size(); ++i) {
        greatest = std::max(greatest, std::abs(first.heights[i] - second.heights[i]));
        for (size_t layer = 0; layer < 2; ++layer) {
            const int gap = std::abs(first.paint[i][layer] - second.paint[i][layer]);
            greatest = std::max(greatest, static_cast<float>(gap) / 255);
        }
    }
    return greatest;
}

TEST(Stroke, NoToolDependsOnTheFrameRate) {
    const std::vector<std::vector<float>> rates{{1 / 144.0f}, {1 / 7.0f}, {0.001f, 0.09f, 0.013f}};
    for (const BrushTool tool : every_tool) {
        SCOPED_TRACE(static_cast<int>(tool));
        const float tolerance = tool >= BrushTool::Paint ? 1.5f / 255 : 1e-4f;
        for (const vec3 velocity : {vec3(0), vec3(130, 0, 11)}) {
            const GroundRecord usual = stroked(tool, velocity, {1 / 60.0f});
            EXPECT_GT(greatest_difference(usual, stroked(tool, velocity, {})), 0.1);
            for (const auto& frames : rates) {
                EXPECT_LT(greatest_difference(usual, stroked(tool, velocity, frames)), tolerance);
            }
        }
    }
}

TEST(Stroke, StrengthIsForEachSecond) {
    Terrain terrain = flat_terrain({33, 33});
    terrain.stroke({.strength = 4}, {0, 0, 0}, 0.26f);
    terrain.end_stroke();
    EXPECT_NEAR(*terrain.height_at(0, 0), 1.04, 1e-5);
}

TEST(Stroke, AFlickLeavesAnEvenRidgeAndTouchesOnlyItsPath) {
    Terrain terrain = flat_terrain({513, 513});
    const Brush brush{.radius = 4, .strength = 600};
    terrain.stroke(brush, {-250, 0, -250}, 0);
    terrain.stroke(brush, {250, 0, 250}, 1 / 60.0f);
    const float middle = *terrain.height_at(0, 0);
    EXPECT_GT(middle, 0.05);
    for (int i = -240; i < 240; ++i) EXPECT_NEAR(terrain.sample(256 + i, 256 + i), middle, middle * 0.02);
    EXPECT_EQ(terrain.heightfield()->tiles().revision({7, 0}), 1U);
    EXPECT_EQ(terrain.undo_bytes(), (8 + 2 * 7) * sizeof(HeightTiles::Tile));
}

TEST(Brush, MisuseIsRefusedAndAMissDoesNothing) {
    Terrain terrain = flat_terrain({9, 9});
    EXPECT_ERROR(terrain.dab({.radius = -1}, {0, 0, 0}), "Terrain::dab: the brush's radius must be from 0");
    EXPECT_ERROR(terrain.dab({.strength = NAN}, {0, 0, 0}), "strength");
    EXPECT_ERROR(terrain.dab({.layer = 8}, {0, 0, 0}), "layer must be from 0 to 7, not 8");
    EXPECT_ERROR(terrain.dab({.shape = BrushShape::Image}, {0, 0, 0}), "needs an `image`");
    EXPECT_ERROR(terrain.dab({.tool = BrushTool::Stamp}, {0, 0, 0}), "needs a `stamp`");
    EXPECT_ERROR(terrain.dab({}, {NAN, 0, 0}), "the point is NaN");
    EXPECT_ERROR(terrain.dab({}, {0, 0, 0}, mat4(0)), "no inverse");
    EXPECT_ERROR(terrain.stroke({}, {0, 0, 0}, -1), "Terrain::stroke: the time");
    EXPECT_ERROR(BrushImage({2, 2}, std::vector<float>(3)), "3 values do not make a picture of 2 x 2");
    terrain.dab({.radius = 0}, {0, 0, 0});
    terrain.dab({}, {1e30f, 0, 0});
    terrain.stroke({}, {-1e30f, 0, 50}, 0.1f);
    terrain.stroke({}, {1e30f, 0, 50}, 0.1f);
    EXPECT_FALSE(terrain.undo());
    EXPECT_EQ(terrain.bounds().max.y, 0);
}

} // namespace
} // namespace keel::test
