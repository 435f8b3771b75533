#include "chart.hpp"
#include "maps.hpp"
#include "ship.hpp"
#include "shipyard.hpp"

#include <gtest/gtest.h>

namespace broadside::test {
namespace {

class EveryMap : public ::testing::TestWithParam<Map> {};

TEST_P(EveryMap, HasIslandsAndABerthInDeepWaterThatFacesThem) {
    const Chart chart(GetParam().make());
    const Grid& heights = chart.heights();
    const Berth berth = chart.find_berth();

    for (int side = 0; side < 16; ++side) {
        const vec2 nearby = berth.place + direction_of(share_of_turn(side, 16)) * ship_length;
        EXPECT_LT(heights.at(nearby), -2);
        EXPECT_GT(heights.distance_to_edge(nearby), 0);
    }
    EXPECT_GT(heights.at(berth.landfall), 0);
    EXPECT_LT(glm::distance(berth.place, berth.landfall), 400);
    EXPECT_LT(abs(wrapped(heading_of(berth.landfall - berth.place) - berth.heading)), 1_deg);

    // The rim is deep enough for the sea to hide where the terrain ends.
    for (int column = 0; column < heights.size.x; ++column) {
        ASSERT_LT(std::max(heights.at(column, 0), heights.at(column, heights.size.y - 1)), -11);
    }
    for (int row = 0; row < heights.size.y; ++row) {
        ASSERT_LT(std::max(heights.at(0, row), heights.at(heights.size.x - 1, row)), -11);
    }
}

TEST_P(EveryMap, NeverStrandsOrTrapsWhatSlidesOverIt) {
    constexpr float radius = 11;
    const Chart chart(GetParam().make());
    vec2 place = chart.find_berth().place;
    Random random(1);
    for (int leg = 0; leg < 40; ++leg) {
        const vec2 step = direction_of(random.angle()) * 0.37f;
        for (int tick = 0; tick < 1500; ++tick) {
            const vec2 next = chart.slide(place, step, radius);
            ASSERT_LT(glm::distance(place, next), 1) << "leg " << leg;
            ASSERT_LT(chart.heights().at(next), -1) << "leg " << leg;
            ASSERT_GE(chart.heights().distance_to_edge(next), radius);
            place = next;
        }
        float farthest_escape = 0;
        for (int way = 0; way < 8; ++way) {
            vec2 escaped = place;
            const vec2 out = direction_of(share_of_turn(way, 8)) * 0.1f;
            for (int tick = 0; tick < 100; ++tick) escaped = chart.slide(escaped, out, radius);
            farthest_escape = std::max(farthest_escape, glm::distance(place, escaped));
        }
        ASSERT_GT(farthest_escape, 5) << "leg " << leg;
    }
}

INSTANTIATE_TEST_SUITE_P(Broadside, EveryMap, ::testing::ValuesIn(varied_maps()),
                         [](const auto& instance) { return instance.param.name; });

TEST(Islands, FloodingKeepsThePlayersLandWhereItIs) {
    const auto hill = [](vec2 at) { return std::max(0.3f - glm::distance(at, vec2(0.5f, -0.5f)), 0.0f); };
    const Grid heights = flooded("hill", {65, 65}, hill).make();
    EXPECT_GT(heights.at(vec2(325, -325)), 60);
    for (const vec2 elsewhere : {vec2(-325, -325), vec2(325, 325), vec2(-325, 325)})
        EXPECT_LE(heights.at(elsewhere), 0);
}

TEST(Islands, DifferWithTheSeed) {
    EXPECT_FALSE(generate_islands(2).values == generate_islands(3).values);
}

} // namespace
} // namespace broadside::test
