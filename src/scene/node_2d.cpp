#include <keel/math/direction.hpp>

#include "core/fail.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

/// Turned about Z alone, so that a sprite mirrored by its own scale or a parent's is not flipped over.
Node head_within_parent(const Node& node, const LocalPose& local, Angle heading) {
    const quat rotation = heading_to_rotation(heading);
    constexpr quat half_turn(0, 0, 0, 1);
    return node.set_local_rotation(local.scale.y < 0 ? rotation * half_turn : rotation);
}

Node head_along(const Node& node, const vec2& direction, const char* call) {
    SceneData& data = checked(node, call);
    if (!is_finite(direction)) fail("Node::{}: a value is NaN or infinite", call);
    const Node parent = node.parent();
    const vec3 world(direction, 0);
    const vec2 local = parent ? vec2(direction_into(data, SceneData::slot_of(parent), world, call)) : direction;
    return head_within_parent(node, data.nodes[SceneData::slot_of(node)].local, direction_to_heading(local));
}

} // namespace

Node Node::set_position_2d(const vec2& position) const {
    const LocalPose& local = checked(*this, "set_position_2d").nodes[slot_].local;
    // Reading a world pose between changes slows all the setters that follow, and a top node has no need to.
    if (local.parent == root_slot && is_finite(position)) return set_local_position({position, local.position.z});
    return set_world_position({position, world_position().z});
}

vec2 Node::forward_2d() const {
    checked(*this, "forward_2d");
    const vec2 along(up());
    return along != vec2(0) ? normalized(along) : vec2(0, 1);
}

Angle Node::heading_2d() const {
    return direction_to_heading(forward_2d());
}

Node Node::set_heading_2d(Angle heading) const {
    const LocalPose& local = checked(*this, "set_heading_2d").nodes[slot_].local;
    if (local.parent == root_slot && std::isfinite(heading.radians())) return head_within_parent(*this, local, heading);
    return head_along(*this, heading_to_direction(heading), "set_heading_2d");
}

Node Node::turn_2d(Angle angle) const {
    checked(*this, "turn_2d");
    if (!std::isfinite(angle.radians())) fail("Node::turn_2d: the angle is NaN or infinite");
    return set_local_rotation(heading_to_rotation(angle) * local_rotation());
}

Node Node::look_at_2d(const vec2& target) const {
    checked(*this, "look_at_2d");
    const vec2 direction = target - position_2d();
    return direction == vec2(0) ? *this : head_along(*this, direction, "look_at_2d");
}

} // namespace keel
