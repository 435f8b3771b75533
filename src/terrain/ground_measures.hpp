#pragma once

#include <keel/math/angle.hpp>
#include <keel/math/types.hpp>

#include <algorithm>
#include <cmath>

namespace keel {

inline Angle slope_of_normal(vec3 normal) {
    return radians(std::atan2(std::hypot(normal.x, normal.z), normal.y));
}

/// How far under steep ground a point that is meant to be on it may be, for being rounded to floats.
inline float rounding_allowance(vec3 point) {
    constexpr float several_roundings = 1e-6f;
    return several_roundings * std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)});
}

} // namespace keel
