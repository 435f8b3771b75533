#pragma once

#include <keel/keel.hpp>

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

inline vec2 place_of(Node node) {
    return on_map(node.world_position());
}

inline float distance_between(const Segment& segment, vec2 place) {
    return glm::distance(closest_point(segment, place), place);
}

/// The places within `reach` of the origin along each axis.
inline Rect within(vec2 reach) {
    return {-reach, reach};
}

/// A heading is a yaw: zero is along -Z, and positive turns left.
inline vec2 direction_of(Angle heading) {
    return on_map(yaw_to_direction(heading));
}

inline Angle heading_of(vec2 direction) {
    return direction_to_yaw(in_world(direction));
}

/// The angle of item `index` of `count`, spread evenly round a circle.
inline Angle share_of_turn(int index, int count) {
    return 360_deg * static_cast<float>(index) / static_cast<float>(count);
}

} // namespace broadside
