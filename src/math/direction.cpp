#include <keel/math/direction.hpp>

#include <keel/math/rotation.hpp>

#include "core/fail.hpp"

#include <array>
#include <numbers>

namespace keel {
namespace {

Angle polar_angle(double x, double y) {
    // Adding zero makes a negative zero positive, which the arctangent would take for half a turn.
    return radians(static_cast<float>(std::atan2(y + 0.0, x + 0.0)));
}

/// Of sin(x) / x and of cos(x), in falling powers of x squared.
constexpr auto sine_and_cosine_terms = [] {
    std::array<std::array<double, 2>, 7> terms{};
    double cosine_term = 1;
    for (size_t index = 0; index < terms.size(); ++index) {
        const auto power = static_cast<double>(2 * index);
        terms[terms.size() - 1 - index] = {cosine_term / (power + 1), cosine_term};
        cosine_term /= -(power + 1) * (power + 2);
    }
    return terms;
}();

} // namespace

vec2 heading_to_direction(Angle heading, ZeroAlong zero) {
    return zero == ZeroAlong::X ? vec2(cos(heading), sin(heading)) : vec2(-sin(heading), cos(heading));
}

Angle direction_to_heading(vec2 direction, ZeroAlong zero) {
    return zero == ZeroAlong::X ? polar_angle(direction.x, direction.y) : polar_angle(direction.y, -direction.x);
}

// A whole turn only changes a quaternion's sign, so the half angle can be kept within a quarter turn of zero. There the
// Taylor series are exact to a float, and need none of the branches that make the library's sine and cosine slow.
quat heading_to_rotation(Angle heading) {
    const double turns = heading.radians() * (std::numbers::inv_pi / 2);
    const double half = (turns - std::rint(turns)) * std::numbers::pi;
    const double square = half * half;
    glm::dvec2 sums(0);
    for (const auto& [sine, cosine] : sine_and_cosine_terms) sums = sums * square + glm::dvec2(sine, cosine);
    return {static_cast<float>(sums.y), 0, 0, static_cast<float>(sums.x * half)};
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
