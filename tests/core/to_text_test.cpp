#include <keel/core/to_text.hpp>

#include <keel/math/angle.hpp>
#include <keel/math/types.hpp>

#include "support/errors.hpp"

namespace keel::test {
namespace {

TEST(ToText, JoinsTextAndNumbersAsTyped) {
    EXPECT_EQ(to_text("{} %s ", std::string("체력"), ':', -12, ' ', size_t{7}), "{} %s 체력:-12 7");
    EXPECT_EQ(to_text(100.0f, ' ', 0.5, ' ', 2.0 / 3, ' ', -0.001), "100 0.5 0.67 0");
    EXPECT_EQ(to_text(vec3(1, -2.5f, 0), ivec2(3, 4), ' ', 90_deg), "(1, -2.5, 0)(3, 4) 90°");
    EXPECT_EQ(fixed(-0.04, 1), "0.0");
    EXPECT_EQ(fixed(-1.26, 1), "-1.3");
    EXPECT_ERROR(fixed(1, -1), "decimals");
}

} // namespace
} // namespace keel::test
