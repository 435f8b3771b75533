#include <keel/math/geometry.hpp>
#include <keel/math/random.hpp>

#include "support/errors.hpp"

#include <array>
#include <bit>

namespace keel::test {
namespace {

/// A sum of products of floats in integer arithmetic, with one column for each power of two.
class BinarySum {
public:
    void add_product(float a, float b) {
        int a_exponent = 0;
        int b_exponent = 0;
        const auto a_digits = static_cast<int64_t>(std::ldexp(std::frexp(a, &a_exponent), 24));
        const auto b_digits = static_cast<int64_t>(std::ldexp(std::frexp(b, &b_exponent), 24));
        columns_.at(a_exponent + b_exponent + 300) += a_digits * b_digits;
    }

    int sign() const {
        int64_t carry = 0;
        bool any_bit = false;
        for (const int64_t column : columns_) {
            any_bit |= ((carry + column) & 1) != 0;
            carry = (carry + column) >> 1;
        }
        if (carry < 0) return -1;
        return any_bit || carry > 0 ? 1 : 0;
    }

private:
    std::array<int64_t, 600> columns_{};
};

int integer_orientation(vec2 a, vec2 b, vec2 c) {
    BinarySum sum;
    for (const Segment edge : {Segment{a, b}, Segment{b, c}, Segment{c, a}}) {
        sum.add_product(edge.from.x, edge.to.y);
        sum.add_product(-edge.from.y, edge.to.x);
    }
    return sum.sign();
}

float any_finite_float(Random& random) {
    const auto value = std::bit_cast<float>(random.bits());
    return std::isfinite(value) ? value : 0;
}

/// Of any magnitudes, on one line, or a single rounding step off it.
std::array<vec2, 3> awkward_points(Random& random) {
    std::array<vec2, 3> points{};
    const bool on_a_line = random.chance(0.8f);
    const float slope = random.pick({1.0f, -0.5f, 0.75f, 0.1f});
    const int shared_exponent = random.integer(-155, 120);
    const bool mixed = random.chance(0.5f);
    for (vec2& point : points) {
        point.x = mixed ? any_finite_float(random) : std::ldexp(random.range(-100, 100), shared_exponent);
        point.y = on_a_line ? point.x * slope : any_finite_float(random);
        if (random.chance(0.2f)) point.y = std::nextafter(point.y, 0.0f);
    }
    return points;
}

TEST(Orientation, AgreesWithIntegerArithmeticAtEveryMagnitude) {
    Random random(1);
    int collinear = 0;
    int beyond_doubles = 0;
    for (int i = 0; i < 50000; ++i) {
        const auto [a, b, c] = awkward_points(random);
        const int expected = integer_orientation(a, b, c);
        ASSERT_EQ(static_cast<int>(orientation(a, b, c)), expected) << "case " << i;
        const glm::dvec2 u = glm::dvec2(b) - glm::dvec2(a);
        const glm::dvec2 v = glm::dvec2(c) - glm::dvec2(a);
        collinear += expected == 0 ? 1 : 0;
        beyond_doubles += glm::sign(u.x * v.y - u.y * v.x) != expected ? 1 : 0;
    }
    EXPECT_GT(collinear, 5000);
    EXPECT_GT(beyond_doubles, 1000) << "the cases must be hard enough to fool plain doubles";
}

TEST(Orientation, NamesTheTurnAndRefusesWhatIsNotFinite) {
    EXPECT_EQ(orientation({0, 0}, {1, 0}, {0, 1}), Orientation::CounterClockwise);
    EXPECT_EQ(orientation({0, 0}, {0, 1}, {1, 0}), Orientation::Clockwise);
    EXPECT_ERROR(orientation({0, 0}, {NAN, 1}, {1, 0}), "orientation");
    EXPECT_ERROR(orientation({0, 0}, {INFINITY, 1}, {1, 0}), "orientation");
}

TEST(Orientation, NoPointSlipsBetweenTwoTriangles) {
    Random random(2);
    for (int i = 0; i < 20000; ++i) {
        const Circle field{{0, 0}, std::ldexp(1.0f, random.integer(-100, 100))};
        const vec2 a = random.point_in(field);
        const vec2 b = random.point_in(field);
        const vec2 point = glm::mix(a, b, random.range(0.1f, 0.9f));
        const int side = integer_orientation(a, b, point);
        ASSERT_EQ(contains(Triangle{a, b, rotated(b, 60_deg, a)}, point), side >= 0);
        ASSERT_EQ(contains(Triangle{a, b, rotated(b, -60_deg, a)}, point), side <= 0);
    }
}

} // namespace
} // namespace keel::test
