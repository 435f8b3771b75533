#include <keel/math/direction.hpp>

#include <keel/math/rotation.hpp>

#include "core/fail.hpp"

namespace keel {
namespace {

Angle polar_angle(double x, double y) {
    // Adding zero makes a negative zero positive, which the arctangent would take for half a turn.
    return radians(static_cast<float>(std::atan2(y + 0.0, x + 0.0)));
}

} // namespace

vec2 heading_to_direction(Angle heading, ZeroAlong zero) {
    return zero == ZeroAlong::X ? vec2(cos(heading), sin(heading)) : vec2(-sin(heading), cos(heading));
}

Angle direction_to_heading(vec2 direction, ZeroAlong zero) {
    return zero == ZeroAlong::X ? polar_angle(direction.x, direction.y) : polar_angle(direction.y, -direction.x);
}

vec3 yaw_to_direction(Angle yaw, Angle pitch) {
    return {-sin(yaw) * cos(pitch), sin(pitch), -cos(yaw) * cos(pitch)};
}

Angle direction_to_yaw(vec3 direction) {
    return polar_angle(-direction.z, -direction.x);
}

Angle direction_to_pitch(vec3 direction) {
    return polar_angle(glm::length(glm::dvec2(direction.x, direction.z)), direction.y);
}

Angle signed_angle(vec2 from, vec2 to) {
    return signed_angle(vec3(from, 0), vec3(to, 0), vec3(0, 0, 1));
}

Angle signed_angle(vec3 from, vec3 to, vec3 axis) {
    if (axis == vec3(0)) fail("signed_angle: the axis is zero");
    const glm::dvec3 pole = glm::normalize(glm::dvec3(axis));
    const glm::dvec3 flat_from = glm::cross(pole, glm::dvec3(from));
    const glm::dvec3 flat_to = glm::cross(pole, glm::dvec3(to));
    return polar_angle(glm::dot(flat_from, flat_to), glm::dot(glm::cross(flat_from, flat_to), pole));
}

Angle angle_between(vec3 a, vec3 b) {
    const glm::dvec3 first(a);
    const glm::dvec3 second(b);
    return polar_angle(glm::dot(first, second), glm::length(glm::cross(first, second)));
}

vec2 rotated(vec2 point, Angle angle, vec2 center) {
    const vec2 arm = point - center;
    return center + arm * cos(angle) + vec2(-arm.y, arm.x) * sin(angle);
}

vec3 rotated(vec3 point, Angle angle, vec3 center, vec3 axis) {
    return center + rotation_about(axis, angle) * (point - center);
}

vec2 point_on_circle(vec2 center, float radius, Angle angle) {
    return center + heading_to_direction(angle, ZeroAlong::X) * radius;
}

vec3 point_on_orbit(vec3 center, float radius, Angle yaw, Angle elevation) {
    return center - yaw_to_direction(yaw, -elevation) * radius;
}

} // namespace keel
