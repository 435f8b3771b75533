#include <keel/core/parallel.hpp>
#include <keel/terrain/generate_terrain.hpp>

#include "support/errors.hpp"
#include "support/simd_targets.hpp"

#include <algorithm>

namespace keel::test {
namespace {

TEST(Generator, TheSeedAloneChoosesTheLand) {
    const std::vector<float> heights = generate_heights({.seed = 7, .samples = {90, 70}});
    const ThreadLimit one_thread(1);
    EXPECT_EQ(generate_heights({.seed = 7, .samples = {90, 70}}), heights);
    EXPECT_NE(generate_heights({.seed = 8, .samples = {90, 70}}), heights);
}

TEST(Generator, EveryInstructionSetMakesTheSameLand) {
    for (const TerrainShape shape : {TerrainShape::Hills, TerrainShape::Islands}) {
        const GeneratorOptions options{.seed = 7, .samples = {37, 70}, .shape = shape};
        const std::vector<float> heights = generate_heights(options);
        on_every_simd_target([&] { EXPECT_EQ(generate_heights(options), heights); });
    }
}

// Games place things on the land of their seed, so it must not change between versions.
TEST(Generator, ASeedKeepsItsLand) {
    const std::vector<float> heights = generate_heights({.seed = 7, .samples = {90, 70}});
    EXPECT_NEAR(heights[1234], 4.2906f, 1e-3f);
    EXPECT_NEAR(heights.back(), 4.5399f, 1e-3f);
}

TEST(Generator, HillsRunFromZeroToTheHeight) {
    const Box bounds = generate_terrain({.samples = {65, 33}, .height = 40, .cell_size = 2}).bounds();
    EXPECT_EQ(bounds.min, vec3(-64, 0, -32));
    EXPECT_EQ(bounds.max, vec3(64, 40, 32));
    EXPECT_EQ(generate_terrain({.samples = {33, 65}}).bounds().max.y, 8);
}

TEST(Generator, IslandsAreRingedBySea) {
    for (uint32_t seed = 0; seed < 8; ++seed) {
        const Terrain land =
            generate_terrain({.seed = seed, .samples = {49, 49}, .height = 9, .shape = TerrainShape::Islands});
        EXPECT_EQ(land.bounds().max.y, 9);
        EXPECT_EQ(land.look().shore_height, 0);
        for (int i = 0; i < 49; ++i) {
            ASSERT_LT(std::max({land.sample(i, 0), land.sample(i, 48), land.sample(0, i), land.sample(48, i)}), 0);
        }
    }
}

TEST(Generator, RefusesImpossibleOptions) {
    EXPECT_ERROR(generate_terrain({.samples = {99999, 99999}}), "generate_terrain: a terrain has 2 to 16385");
    EXPECT_ERROR(generate_terrain({.height = -1}), "height");
    EXPECT_ERROR(generate_terrain({.cell_size = 0}), "cell size");
}

} // namespace
} // namespace keel::test
