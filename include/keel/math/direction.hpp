#pragma once

#include <keel/math/angle.hpp>
#include <keel/math/types.hpp>

namespace keel {

using glm::cross;

/// The Z of the 3D cross product: positive if `b` is counter-clockwise from `a`. Its sign is never the wrong one.
inline float cross(vec2 a, vec2 b) {
    return static_cast<float>(double{a.x} * b.y - double{a.y} * b.x);
}

/// The unit vector along `vector`, or zero for zero, where GLM's `normalize` gives NaN.
template <glm::length_t Length>
glm::vec<Length, float> normalized(const glm::vec<Length, float>& vector) {
    const glm::vec<Length, double> wide(vector);
    const double length = glm::length(wide);
    return length > 0 ? glm::vec<Length, float>(wide / length) : vector;
}

/// The axis that a 2D heading of zero points along. Headings grow counter-clockwise from either.
enum class ZeroAlong { Y, X };

/// The unit vector along a 2D heading.
vec2 heading_to_direction(Angle heading, ZeroAlong zero = ZeroAlong::Y);
/// Within -180..180 degrees. Zero for a zero direction.
Angle direction_to_heading(vec2 direction, ZeroAlong zero = ZeroAlong::Y);
/// The rotation about +Z by a 2D heading, as `set_local_pose` takes it. Several times quicker than `rotation_about`.
quat heading_to_rotation(Angle heading);

/// The `forward()` of a node with this yaw and pitch: -Z when both are zero.
vec3 yaw_to_direction(Angle yaw, Angle pitch = {});
/// Within -180..180 degrees. Zero straight up or down.
Angle direction_to_yaw(vec3 direction);
/// Above the horizon, within -90..90 degrees.
Angle direction_to_pitch(vec3 direction);

/// The counter-clockwise turn from one direction to another, within -180..180 degrees. Zero if either is zero.
Angle signed_angle(vec2 from, vec2 to);
/// The same, as seen from the tip of `axis`. Throws if the axis is zero.
Angle signed_angle(vec3 from, vec3 to, vec3 axis = {0, 1, 0});
/// Within 0..180 degrees. Zero if either is zero.
Angle angle_between(vec3 a, vec3 b);

/// `point`, carried counter-clockwise round `center`.
vec2 rotated(vec2 point, Angle angle, vec2 center = {0, 0});
/// The same, as seen from the tip of `axis`. Throws if the axis is zero.
vec3 rotated(vec3 point, Angle angle, vec3 center = {0, 0, 0}, vec3 axis = {0, 1, 0});

/// `angle` is counter-clockwise from +X.
vec2 point_on_circle(vec2 center, float radius, Angle angle);
/// The point from which something with this yaw looks at `center`, `elevation` above it: toward +Z when both are zero.
vec3 point_on_orbit(vec3 center, float radius, Angle yaw, Angle elevation = {});

} // namespace keel
