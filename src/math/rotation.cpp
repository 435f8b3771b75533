#include <keel/math/rotation.hpp>

#include "core/fail.hpp"

namespace keel {
namespace {

/// By the half-angle identities: the sum of two vectors of one length halves the angle between them.
/// In doubles, as all of `look_rotation` is, so that no float is too small or too large to square.
quat yaw_then_pitch_along(const glm::dvec3& direction) {
    const double flat_squared = direction.x * direction.x + direction.z * direction.z;
    const double flat = std::sqrt(flat_squared);
    const glm::dvec2 yaw =
        direction.z <= 0 ? glm::dvec2(flat - direction.z, -direction.x) : glm::dvec2(-direction.x, flat + direction.z);
    const glm::dvec2 pitch(std::sqrt(flat_squared + direction.y * direction.y) + flat, direction.y);
    const glm::dvec2 unit = pitch / std::sqrt(glm::dot(yaw, yaw) * glm::dot(pitch, pitch));
    return {glm::dquat(yaw.x * unit.x, yaw.x * unit.y, yaw.y * unit.x, -yaw.y * unit.y)};
}

} // namespace

quat rotation_about(vec3 axis, Angle angle) {
    if (axis == vec3(0)) fail("rotation_about: the axis is zero");
    return glm::angleAxis(angle.radians(), vec3(glm::normalize(glm::dvec3(axis))));
}

quat to_rotation(const YawPitchRoll& angles) {
    return glm::angleAxis(angles.yaw.radians(), vec3(0, 1, 0)) * glm::angleAxis(angles.pitch.radians(), vec3(1, 0, 0)) *
           glm::angleAxis(angles.roll.radians(), vec3(0, 0, 1));
}

YawPitchRoll to_yaw_pitch_roll(quat rotation) {
    // The quaternion is two plane vectors, at angles (yaw - roll) / 2 and (yaw + roll) / 2, whose lengths give the
    // pitch. Unlike an arcsine, this loses nothing near the poles, and the quaternion's length cancels.
    const glm::dquat q(rotation);
    const glm::dvec2 difference(q.w + q.x, q.y - q.z);
    const glm::dvec2 sum(q.w - q.x, q.y + q.z);
    const double up = glm::length(difference);
    const double down = glm::length(sum);
    if (up + down == 0) return {};

    double half_difference = std::atan2(difference.y, difference.x);
    double half_sum = std::atan2(sum.y, sum.x);
    constexpr double rounding_noise = 1e-6;
    if (down < up * rounding_noise) half_sum = half_difference;
    if (up < down * rounding_noise) half_difference = half_sum;

    const auto angle = [](double value) {
        constexpr double half_turn = std::numbers::pi;
        const double excess = std::abs(value) > half_turn ? std::copysign(2 * half_turn, value) : 0;
        return radians(static_cast<float>(value - excess));
    };
    return {angle(half_sum + half_difference), angle(2 * std::atan2(up, down) - std::numbers::pi / 2),
            angle(half_sum - half_difference)};
}

quat look_rotation(vec3 direction, vec3 up) {
    if (direction == vec3(0)) return no_rotation;
    if (up == vec3(0, 1, 0) && (direction.x != 0 || direction.z != 0)) return yaw_then_pitch_along(direction);
    const glm::dvec3 back = -glm::normalize(glm::dvec3(direction));
    glm::dvec3 right = glm::cross(glm::dvec3(up), back);
    if (glm::length(right) <= 1e-12 * glm::length(glm::dvec3(up))) {
        const glm::dvec3 spare = std::abs(back.x) < 0.9 ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 0, back.x > 0 ? -1 : 1);
        right = spare - back * glm::dot(spare, back);
    }
    right = glm::normalize(right);
    return quat(glm::normalize(glm::quat_cast(glm::dmat3(right, glm::cross(back, right), back))));
}

} // namespace keel
