#include <keel/math/random.hpp>

#include "core/fail.hpp"

#include <algorithm>

namespace keel {
namespace {

/// By rejection, since sines and cosines differ between platforms. Never the centre.
template <class Vector>
Vector in_unit_ball(Random& random) {
    while (true) {
        Vector point(0);
        for (int axis = 0; axis < Vector::length(); ++axis) point[axis] = random.range(-1, 1);
        const float length_squared = glm::dot(point, point);
        if (length_squared > 0 && length_squared <= 1) return point;
    }
}

} // namespace

uint32_t Random::bits() {
    // A counter that steps by the golden ratio, through MurmurHash3's finaliser.
    state_ += 0x9e3779b9;
    uint32_t mixed = (state_ ^ state_ >> 16) * 0x85ebca6b;
    mixed = (mixed ^ mixed >> 13) * 0xc2b2ae35;
    return mixed ^ mixed >> 16;
}

float Random::fraction() {
    return static_cast<float>(bits() >> 8) * 0x1p-24f;
}

uint64_t Random::index_below(uint64_t count) {
    constexpr uint64_t outcomes = uint64_t{1} << 32;
    if (count == 0 || count > outcomes) fail("Random::pick: there must be 1 to {} items, not {}", outcomes, count);
    // The draws left over after the last whole multiple would favour low numbers.
    const uint64_t fair_limit = outcomes - outcomes % count;
    uint64_t draw = bits();
    while (draw >= fair_limit) draw = bits();
    return draw % count;
}

float Random::range(float low, float high) {
    if (!is_finite(vec2(low, high)) || low > high) fail("Random::range: {} to {} is not a finite range", low, high);
    return std::clamp(glm::mix(low, high, fraction()), low, high);
}

int Random::integer(int low, int high) {
    if (low > high) fail("Random::integer: {} to {} is not a range", low, high);
    return static_cast<int>(low + static_cast<int64_t>(index_below(int64_t{high} - low + 1)));
}

bool Random::chance(float probability) {
    return fraction() < probability;
}

vec3 Random::direction() {
    return glm::normalize(in_unit_ball<vec3>(*this));
}

vec2 Random::direction_2d() {
    return glm::normalize(in_unit_ball<vec2>(*this));
}

vec2 Random::point_in(const Circle& circle) {
    return circle.center + in_unit_ball<vec2>(*this) * circle.radius;
}

vec2 Random::point_in(const Rect& rect) {
    return {range(rect.min.x, rect.max.x), range(rect.min.y, rect.max.y)};
}

vec3 Random::point_in(const Sphere& sphere) {
    return sphere.center + in_unit_ball<vec3>(*this) * sphere.radius;
}

vec3 Random::point_in(const Box& box) {
    return {range(box.min.x, box.max.x), range(box.min.y, box.max.y), range(box.min.z, box.max.z)};
}

} // namespace keel
