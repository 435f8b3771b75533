#pragma once

#include <keel/math/angle.hpp>
#include <keel/math/types.hpp>

#include <algorithm>

// The sea's surface is y = 0, and a `vec2` is a place on it: the world's (x, z).
namespace broadside {

using namespace keel;

inline vec2 on_map(vec3 point) {
    return {point.x, point.z};
}

inline vec3 in_world(vec2 place, float height = 0) {
    return {place.x, height, place.y};
}

struct Segment {
    vec2 from;
    vec2 to;

    float distance_to(vec2 point) const {
        const vec2 along = to - from;
        const float share = std::clamp(glm::dot(point - from, along) / glm::dot(along, along), 0.0f, 1.0f);
        return glm::distance(point, from + along * share);
    }
};

/// A heading is a yaw: zero is along -Z, and positive turns left.
inline vec2 direction_of(Angle heading) {
    return {-sin(heading), -cos(heading)};
}

inline Angle heading_of(vec2 direction) {
    return radians(std::atan2(-direction.x, -direction.y));
}

/// `from`, turned toward `to` the short way round by at most `step`.
inline Angle turned_toward(Angle from, Angle to, Angle step) {
    return wrapped(from + std::clamp(wrapped(to - from), -step, step));
}

/// The angle of item `index` of `count`, spread evenly round a circle.
inline Angle share_of_turn(int index, int count) {
    return 360_deg * static_cast<float>(index) / static_cast<float>(count);
}

} // namespace broadside
