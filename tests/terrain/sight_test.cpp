#include "support/errors.hpp"
#include "terrain/made_terrain.hpp"

namespace keel::test {
namespace {

TEST(TerrainSlope, IsTheAngleFromLevel) {
    const Terrain ramp = terrain_from({9, 9}, [](int column, int) { return column * 2; }, {2, 1});
    EXPECT_NEAR(ramp.slope_at(1, 1)->degrees(), 45, 1e-4);
    EXPECT_EQ(flat_terrain({3, 3}).slope_at(0, 0)->degrees(), 0);
    EXPECT_FALSE(ramp.slope_at(9, 0));
}

TEST(TerrainSight, PointsOnOneSlopeSeeEachOther) {
    const Terrain slope = terrain_from({65, 65}, [](int x, int y) { return 3000 + x * 200 - y * 50; }, vec2(100));
    std::mt19937 random(1);
    std::uniform_real_distribution<float> spread(-3200, 3200);
    const auto on_ground = [&] {
        const vec2 spot{spread(random), spread(random)};
        return vec3(spot.x, *slope.height_at(spot.x, spot.y), spot.y);
    };
    for (int i = 0; i < 300; ++i) {
        const vec3 point = on_ground();
        ASSERT_TRUE(slope.line_of_sight(point, on_ground()));
        ASSERT_TRUE(slope.line_of_sight(point, point));
        ASSERT_TRUE(slope.line_of_sight({0, 1e9f, 0}, point));
        ASSERT_FALSE(slope.line_of_sight(point, on_ground() - vec3(0, 0.1f, 0)));
    }
}

TEST(TerrainSight, ARidgeBlocksItOnlyOverTheTerrain) {
    const Terrain ridge = terrain_from({21, 21}, [](int column, int) { return column == 10 ? 5 : 0; });
    EXPECT_FALSE(ridge.line_of_sight({-8, 0, 0}, {8, 0, 0}));
    EXPECT_FALSE(ridge.line_of_sight({-80, 4.99f, 0}, {80, 4.99f, 0}));
    EXPECT_TRUE(ridge.line_of_sight({-80, 5.01f, 0}, {80, 5.01f, 0}));
    EXPECT_TRUE(ridge.line_of_sight({-8, 0, 0}, {0, 5, 0}));
    EXPECT_TRUE(ridge.line_of_sight({-8, 1, 11}, {8, 1, 11}));
    EXPECT_ERROR(ridge.line_of_sight({NAN, 0, 0}, {0, 0, 0}), "Terrain::line_of_sight: a point is NaN");
}

} // namespace
} // namespace keel::test
