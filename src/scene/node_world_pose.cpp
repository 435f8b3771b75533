#include "core/fail.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

/// From the world into the space of one node, in doubles so that going there and back loses next to nothing.
class IntoSpace {
public:
    IntoSpace(SceneData& data, Slot slot, const char* call) {
        if (slot == root_slot) return;
        const mat4 world = data.poses.fresh(slot).matrix();
        const glm::dmat3 axes{mat3(world)};
        if (!std::isnormal(glm::determinant(axes)))
            fail("Node::{}: the space it is relative to has a scale of zero", call);
        inverse_axes_ = glm::inverse(axes);
        origin_ = glm::dvec3(world[3]);
    }

    vec3 direction(const vec3& world) const { return {inverse_axes_ * glm::dvec3(world)}; }
    vec3 point(const vec3& world) const { return {inverse_axes_ * (glm::dvec3(world) - origin_)}; }

private:
    glm::dmat3 inverse_axes_{1};
    glm::dvec3 origin_{0};
};

void require_finite(const vec3& value, const char* call) {
    if (!is_finite(value)) fail("Node::{}: a value is NaN or infinite", call);
}

vec3 signs_of(const vec3& scale) {
    return glm::mix(vec3(1), vec3(-1), glm::lessThan(scale, vec3(0)));
}

/// Directions are carried into the parent's space, rather than a rotation, so that its scale and shear are allowed for.
quat local_rotation_facing(SceneData& data, Slot slot, const vec3& forward, const vec3& up, const char* call) {
    const IntoSpace parent(data, data.nodes.parent(slot), call);
    const vec3 signs = signs_of(data.nodes[slot].local.scale);
    return look_rotation(parent.direction(forward) * signs.z, parent.direction(up) * signs.y);
}

vec3 unit_axis(const Affine& world, int axis) {
    const vec3 column(world.rows[0][axis], world.rows[1][axis], world.rows[2][axis]);
    const float length_squared = glm::dot(column, column);
    if (std::isnormal(length_squared)) return column / std::sqrt(length_squared);
    return glm::mat3_cast(decompose(world.matrix()).transform.rotation)[axis];
}

} // namespace

vec3 direction_into(SceneData& data, Slot slot, const vec3& direction, const char* call) {
    return IntoSpace(data, slot, call).direction(direction);
}

Decomposition local_pose_for(SceneData& data, Slot slot, Slot parent, const mat4& world, const char* call) {
    const IntoSpace space(data, parent, call);
    // A mirror could sit on any axis: leave it on those the user chose.
    const vec3 signs = signs_of(data.nodes[slot].local.scale);
    mat4 local(1);
    for (int axis = 0; axis < 3; ++axis) local[axis] = vec4(space.direction(vec3(world[axis])) * signs[axis], 0);
    local[3] = vec4(space.point(vec3(world[3])), 1);
    Decomposition pose = decompose(local);
    pose.transform.scale *= signs;
    pose.transform = checked_transform(pose.transform, call);
    return pose;
}

mat4 Node::world_matrix() const {
    return checked(*this, "world_matrix").poses.fresh(slot_).matrix();
}

vec3 Node::world_position() const {
    SceneData& data = checked(*this, "world_position");
    const LocalPose& local = data.nodes[slot_].local;
    return local.parent == root_slot ? local.position : data.poses.fresh(slot_).position();
}

quat Node::world_rotation() const {
    return decompose(checked(*this, "world_rotation").poses.fresh(slot_).matrix()).transform.rotation;
}

Node Node::set_world_position(const vec3& position) const {
    SceneData& data = checked(*this, "set_world_position");
    require_finite(position, "set_world_position");
    return set_local_position(IntoSpace(data, data.nodes.parent(slot_), "set_world_position").point(position));
}

Node Node::set_world_rotation(const quat& rotation) const {
    SceneData& data = checked(*this, "set_world_rotation");
    const mat3 axes =
        glm::mat3_cast(glm::normalize(checked_transform({.rotation = rotation}, "set_world_rotation").rotation));
    return set_local_rotation(local_rotation_facing(data, slot_, -axes[2], axes[1], "set_world_rotation"));
}

bool Node::set_world_matrix(const mat4& matrix) const {
    SceneData& data = checked(*this, "set_world_matrix");
    if (!is_finite(matrix)) fail("Node::set_world_matrix: a value is NaN or infinite");
    if (glm::distance(glm::transpose(matrix)[3], vec4(0, 0, 0, 1)) > 1e-4f) {
        fail("Node::set_world_matrix: the bottom row is not 0 0 0 1; is it transposed, or a projection?");
    }
    const Decomposition pose = local_pose_for(data, slot_, data.nodes.parent(slot_), matrix, "set_world_matrix");
    assign(data.poses.edit(slot_), pose.transform);
    return !pose.sheared;
}

vec3 Node::forward() const {
    return -unit_axis(checked(*this, "forward").poses.fresh(slot_), 2);
}

vec3 Node::right() const {
    return unit_axis(checked(*this, "right").poses.fresh(slot_), 0);
}

vec3 Node::up() const {
    return unit_axis(checked(*this, "up").poses.fresh(slot_), 1);
}

vec3 Node::to_world(const vec3& local_point) const {
    return transform_point(checked(*this, "to_world").poses.fresh(slot_).matrix(), local_point);
}

vec3 Node::to_local(const vec3& world_point) const {
    return IntoSpace(checked(*this, "to_local"), slot_, "to_local").point(world_point);
}

Node Node::move(const vec3& offset) const {
    SceneData& data = checked(*this, "move");
    require_finite(offset, "move");
    return set_local_position(local_position() + IntoSpace(data, data.nodes.parent(slot_), "move").direction(offset));
}

Node Node::advance(float distance) const {
    checked(*this, "advance");
    require_finite(vec3(distance), "advance");
    return move(forward() * distance);
}

Node Node::look_at(const vec3& target, const vec3& up) const {
    SceneData& data = checked(*this, "look_at");
    require_finite(target, "look_at");
    require_finite(up, "look_at");
    const vec3 direction = target - world_position();
    if (direction == vec3(0)) return *this;
    return set_local_rotation(local_rotation_facing(data, slot_, direction, up, "look_at"));
}

mat4 Node::drawn_matrix(float blend) const {
    if (!(blend >= 0 && blend <= 1)) fail("Node::drawn_matrix: the blend must be within 0..1, not {}", blend);
    return checked(*this, "drawn_matrix").poses.blended(slot_, blend).matrix();
}

} // namespace keel
