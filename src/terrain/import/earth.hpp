#pragma once

#include <keel/math/types.hpp>

#include <cmath>

namespace keel {

/// Of WGS 84 at the equator, in metres.
inline constexpr double earth_radius = 6378137;

/// The metres east and north that a span of longitude and latitude covers at `latitude`. All angles are radians.
inline vec2 ground_metres(glm::dvec2 span, double latitude) {
    constexpr double eccentricity_squared = 6.69437999014e-3;
    const double squash = 1 - eccentricity_squared * std::sin(latitude) * std::sin(latitude);
    const double across = earth_radius / std::sqrt(squash);
    return span * glm::dvec2(across * std::cos(latitude), across * (1 - eccentricity_squared) / squash);
}

} // namespace keel
