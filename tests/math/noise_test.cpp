#include <keel/math/noise.hpp>
#include <keel/math/random.hpp>

#include "support/errors.hpp"

namespace keel::test {
namespace {

TEST(Noise, IsSmoothSeededAndFillsItsRange) {
    Random random(1);
    float lowest = 0;
    float highest = 0;
    for (int trial = 0; trial < 500; ++trial) {
        const vec2 point = random.point_in(Rect{vec2(-50), vec2(50)});
        const int octaves = random.integer(1, max_noise_octaves);
        const float value = noise(point, 3, octaves);
        ASSERT_NEAR(noise(point + 1e-3f, 3, octaves), value, 0.03f);
        ASSERT_NE(noise(point, 4, octaves), value);
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
    }
    EXPECT_TRUE(lowest >= -1 && lowest < -0.7f) << lowest;
    EXPECT_TRUE(highest <= 1 && highest > 0.7f) << highest;
    EXPECT_LE(std::abs(noise({3e38f, -3e38f}, 0, max_noise_octaves)), 1);
    EXPECT_THROW(noise({NAN, 0}), Error);
    EXPECT_THROW(noise({0, 0}, 0, 0), Error);
}

} // namespace
} // namespace keel::test
