#include <keel/math/random.hpp>

#include "support/errors.hpp"

#include <array>
#include <climits>
#include <vector>

namespace keel::test {
namespace {

TEST(Random, GivesTheSameNumbersEverywhere) {
    Random random(1);
    EXPECT_EQ(random.bits(), 2527132011u);
    EXPECT_EQ(random.range(0, 0x1p24f), 1227907);
    EXPECT_EQ(random.integer(1, 100), 65);
}

TEST(Random, SpreadsEvenly) {
    constexpr int draws = 60000;
    Random random(7);
    const auto share = [](auto happens) {
        int count = 0;
        for (int i = 0; i < draws; ++i) count += happens() ? 1 : 0;
        return static_cast<double>(count) / draws;
    };
    for (int face = 0; face <= 7; ++face) {
        EXPECT_NEAR(share([&] { return random.integer(1, 6) == face; }), face % 7 == 0 ? 0 : 1.0 / 6, 0.01);
    }
    EXPECT_NEAR(share([&] { return random.chance(0.3f); }), 0.3, 0.01);
    EXPECT_NEAR(share([&] { return random.range(-2, 6) < 0; }), 0.25, 0.01);
    EXPECT_NEAR(share([&] { return random.integer(INT_MIN, INT_MAX) < 0; }), 0.5, 0.01);
    EXPECT_NEAR(share([&] { return random.pick(std::array{1, 2, 3, 4}) == 4; }), 0.25, 0.01);
    EXPECT_NEAR(share([&] { return random.direction().y > 0.5f; }), 0.25, 0.01);
    EXPECT_NEAR(share([&] { return random.direction_2d().x > 0.5f; }), 1.0 / 3, 0.01);
    EXPECT_NEAR(share([&] { return glm::distance(random.point_in(Circle{{9, 9}, 4}), vec2(9)) < 2; }), 0.25, 0.01);
    EXPECT_NEAR(share([&] { return glm::length(random.point_in(Sphere{vec3(0), 4})) < 2; }), 0.125, 0.01);
    EXPECT_EQ(share([&] { return random.range(0.1f, 0.1f) == 0.1f && random.chance(1) && !random.chance(0); }), 1);
}

TEST(Random, RefusesAnEmptyChoice) {
    Random random;
    EXPECT_ERROR(random.pick(std::vector<int>{}), "Random::pick");
    EXPECT_ERROR(random.range(2, 1), "Random::range");
    EXPECT_ERROR(random.integer(2, 1), "Random::integer");
}

} // namespace
} // namespace keel::test
