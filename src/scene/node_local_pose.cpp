#include "core/fail.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

[[noreturn]] void fail_not_finite(const char* call, const char* what) {
    fail("Node::{}: the {} is NaN or infinite", call, what);
}

void check_vector(const vec3& value, const char* call, const char* what) {
    // Zero times a finite number is zero, and times any other is NaN.
    if (value.x * 0 * value.y * value.z != 0) fail_not_finite(call, what);
}

quat normalised_rotation(const quat& rotation, const char* call) {
    const double length = glm::length(glm::dquat(rotation));
    if (!std::isfinite(length)) fail_not_finite(call, "rotation");
    if (length == 0) fail("Node::{}: the rotation is a zero quaternion", call);
    return {glm::dquat(rotation) / length};
}

bool is_unit(const quat& rotation) {
    return std::abs(glm::dot(rotation, rotation) - 1) < 1e-6f;
}

} // namespace

Transform checked_transform(const Transform& transform, const char* call) {
    check_vector(transform.position, call, "position");
    check_vector(transform.scale, call, "scale");
    if (is_unit(transform.rotation)) return transform;
    return {transform.position, normalised_rotation(transform.rotation, call), transform.scale};
}

vec3 Node::local_position() const {
    return checked(*this, "local_position").nodes[slot_].local.position;
}

quat Node::local_rotation() const {
    return checked(*this, "local_rotation").nodes[slot_].local.rotation;
}

vec3 Node::local_scale() const {
    return checked(*this, "local_scale").nodes[slot_].local.scale;
}

Transform Node::local_transform() const {
    const LocalPose& local = checked(*this, "local_transform").nodes[slot_].local;
    return {local.position, local.rotation, local.scale};
}

Node Node::set_local_position(const vec3& position) const {
    check_vector(position, "set_local_position", "position");
    checked(*this, "set_local_position").poses.edit(slot_).position = position;
    return *this;
}

Node Node::set_local_rotation(const quat& rotation) const {
    if (!is_unit(rotation)) return set_local_rotation(normalised_rotation(rotation, "set_local_rotation"));
    checked(*this, "set_local_rotation").poses.edit(slot_).rotation = rotation;
    return *this;
}

Node Node::set_local_rotation(const YawPitchRoll& angles) const {
    return set_local_rotation(to_rotation(angles));
}

Node Node::set_local_pose(const vec3& position, const quat& rotation) const {
    if (!is_unit(rotation)) return set_local_pose(position, normalised_rotation(rotation, "set_local_pose"));
    check_vector(position, "set_local_pose", "position");
    LocalPose& local = checked(*this, "set_local_pose").poses.edit(slot_);
    local.position = position;
    local.rotation = rotation;
    return *this;
}

Node Node::set_local_scale(const vec3& scale) const {
    check_vector(scale, "set_local_scale", "scale");
    checked(*this, "set_local_scale").poses.edit(slot_).scale = scale;
    return *this;
}

Node Node::set_local_scale(float scale) const {
    return set_local_scale(vec3(scale));
}

Node Node::set_local_transform(const Transform& transform) const {
    const Transform valid = checked_transform(transform, "set_local_transform");
    assign(checked(*this, "set_local_transform").poses.edit(slot_), valid);
    return *this;
}

Node Node::turn(Angle yaw) const {
    const quat& rotation = checked(*this, "turn").nodes[slot_].local.rotation;
    if (!std::isfinite(yaw.radians())) fail_not_finite("turn", "angle");
    return set_local_rotation(glm::angleAxis(yaw.radians(), vec3(0, 1, 0)) * rotation);
}

Node Node::rotate(const vec3& axis, Angle angle) const {
    const quat& rotation = checked(*this, "rotate").nodes[slot_].local.rotation;
    if (!is_finite(vec4(axis, angle.radians()))) fail_not_finite("rotate", "axis or angle");
    return set_local_rotation(rotation * rotation_about(axis, angle));
}

Node Node::teleport() const {
    checked(*this, "teleport").poses.jump(slot_);
    return *this;
}

} // namespace keel
