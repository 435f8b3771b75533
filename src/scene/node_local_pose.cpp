#include "core/fail.hpp"
#include "scene/scene_data.hpp"

#include <hwy/cache_control.h>

#include <array>
#include <bit>

namespace keel {
namespace {

[[noreturn]] void fail_not_finite(const char* call, const char* what) {
    fail("Node::{}: the {} is NaN or infinite", call, what);
}

quat normalised(const quat& rotation) {
    if (std::abs(glm::dot(rotation, rotation) - 1) < 1e-6f) return rotation;
    return {glm::normalize(glm::dquat(rotation))};
}

// Setters are nearly half of a frame in which everything moves, so each first tries a path that makes no call. Its
// tests pass all ordinary values and no bad one; whatever they doubt goes the long way, to be judged exactly.

bool is_ordinary(const vec3& value) {
    return std::isfinite(value.x + value.y + value.z);
}

/// Whether every element is under 2, and one is large enough to square: the top two exponent bits tell.
bool is_ordinary(const quat& rotation) {
    const auto [first_pair, second_pair] = std::bit_cast<std::array<uint64_t, 2>>(rotation);
    const uint64_t merged = first_pair | second_pair;
    return ((merged | merged >> 32) & 0x6000'0000) == 0x2000'0000;
}

HWY_INLINE LocalPose* try_quick_edit(const Node& node) {
    if (!SceneData::is_live(node) || !SceneData::of(node)->poses.can_edit_quickly()) [[unlikely]]
        return nullptr;
    const Slot slot = SceneData::slot_of(node);
    SceneData& data = *SceneData::of(node);
    // Games mostly update their objects in the order they made them.
    constexpr size_t slots_ahead = 96;
    hwy::Prefetch(&data.nodes[static_cast<Slot>(std::min(slot + slots_ahead, data.nodes.slot_count() - 1))]);
    return &data.poses.edit_quickly(slot, data.nodes[slot]);
}

/// The long way. A null part stays as it is.
HWY_NOINLINE Node set_parts(const Node& node, const char* call, const vec3* position, const quat* rotation,
                            const vec3* scale) {
    SceneData& data = checked(node, call);
    const LocalPose& local = data.nodes[SceneData::slot_of(node)].local;
    const Transform valid = checked_transform(
        {position ? *position : local.position, rotation ? *rotation : local.rotation, scale ? *scale : local.scale},
        call);
    assign(data.poses.edit(SceneData::slot_of(node)), valid);
    return node;
}

} // namespace

Transform checked_transform(const Transform& transform, const char* call) {
    if (!is_finite(transform.position)) fail_not_finite(call, "position");
    if (!is_finite(transform.scale)) fail_not_finite(call, "scale");
    if (is_ordinary(transform.rotation)) return transform;
    const quat& q = transform.rotation;
    if (!is_finite(vec4(q.x, q.y, q.z, q.w))) fail_not_finite(call, "rotation");
    if (q == quat(0, 0, 0, 0)) fail("Node::{}: the rotation is a zero quaternion", call);
    return {transform.position, normalised(q), transform.scale};
}

vec3 Node::local_position() const {
    return checked(*this, "local_position").nodes[slot_].local.position;
}

quat Node::local_rotation() const {
    return normalised(checked(*this, "local_rotation").nodes[slot_].local.rotation);
}

vec3 Node::local_scale() const {
    return checked(*this, "local_scale").nodes[slot_].local.scale;
}

Transform Node::local_transform() const {
    const LocalPose& local = checked(*this, "local_transform").nodes[slot_].local;
    return {local.position, normalised(local.rotation), local.scale};
}

Node Node::set_local_position(const vec3& position) const {
    LocalPose* local = is_ordinary(position) ? try_quick_edit(*this) : nullptr;
    if (!local) return set_parts(*this, "set_local_position", &position, nullptr, nullptr);
    local->position = position;
    return *this;
}

Node Node::set_local_rotation(const quat& rotation) const {
    LocalPose* local = is_ordinary(rotation) ? try_quick_edit(*this) : nullptr;
    if (!local) return set_parts(*this, "set_local_rotation", nullptr, &rotation, nullptr);
    local->rotation = rotation;
    return *this;
}

Node Node::set_local_rotation(const YawPitchRoll& angles) const {
    return set_local_rotation(to_rotation(angles));
}

Node Node::set_local_pose(const vec3& position, const quat& rotation) const {
    LocalPose* local = is_ordinary(position) && is_ordinary(rotation) ? try_quick_edit(*this) : nullptr;
    if (!local) return set_parts(*this, "set_local_pose", &position, &rotation, nullptr);
    local->position = position;
    local->rotation = rotation;
    return *this;
}

Node Node::set_local_scale(const vec3& scale) const {
    return set_parts(*this, "set_local_scale", nullptr, nullptr, &scale);
}

Node Node::set_local_scale(float scale) const {
    return set_local_scale(vec3(scale));
}

Node Node::set_local_transform(const Transform& transform) const {
    return set_parts(*this, "set_local_transform", &transform.position, &transform.rotation, &transform.scale);
}

Node Node::turn(Angle yaw) const {
    const quat rotation = normalised(checked(*this, "turn").nodes[slot_].local.rotation);
    if (!std::isfinite(yaw.radians())) fail_not_finite("turn", "angle");
    return set_local_rotation(glm::angleAxis(yaw.radians(), vec3(0, 1, 0)) * rotation);
}

Node Node::rotate(const vec3& axis, Angle angle) const {
    const quat rotation = normalised(checked(*this, "rotate").nodes[slot_].local.rotation);
    if (!is_finite(vec4(axis, angle.radians()))) fail_not_finite("rotate", "axis or angle");
    return set_local_rotation(rotation * rotation_about(axis, angle));
}

Node Node::teleport() const {
    checked(*this, "teleport").poses.jump(slot_);
    return *this;
}

} // namespace keel
