#include "inspector/node_panel.hpp"

#include <keel/gameplay/camera.hpp>

#include "core/fail.hpp"
#include "scene/scene_data.hpp"

#include <utility>

namespace keel {
namespace {

quat rotation_from_degrees(vec3 angles) {
    return to_rotation({.yaw = degrees(angles.y), .pitch = degrees(angles.x), .roll = degrees(angles.z)});
}

/// Under a scale of zero a node cannot be moved in the world, which would be an error in the game's next tick.
vec3 away_from_zero(vec3 scale) {
    constexpr float least = 1e-3f;
    return glm::mix(scale, vec3(least), glm::lessThan(glm::abs(scale), vec3(least * least)));
}

void set_drawable_transform(Node node, const Transform& transform) {
    const Transform before = node.local_transform();
    node.set_local_transform(transform);
    try {
        if (!is_finite(node.world_matrix())) fail("Inspector: the node would be infinitely large or far");
        node.scene().each<Lens>([](Node camera, const Lens&) { Camera(camera).view({1, 1}); });
    } catch (const Error&) {
        node.set_local_transform(before);
        throw;
    }
    node.teleport();
}

} // namespace

bool NodePanel::edit_rotation(Panel& panel, quat& rotation) {
    if (rotation != rotation_) {
        const YawPitchRoll angles = to_yaw_pitch_roll(rotation);
        degrees_ = {angles.pitch.degrees(), angles.yaw.degrees(), angles.roll.degrees()};
    }
    if (!panel.vector("Rotation", degrees_, {.step = 0.5f})) return false;
    rotation = rotation_from_degrees(degrees_);
    return true;
}

void NodePanel::draw(Panel& panel, Node node) {
    if (std::exchange(node_, node) != node) {
        degrees_ = vec3(0);
        rotation_ = no_rotation;
    }
    if (std::string name = node.name(); panel.text_field("Name", name)) node.set_name(name);
    bool visible = !SceneData::of(node)->appearances[SceneData::slot_of(node)].hidden_itself;
    if (panel.checkbox("Visible", visible)) node.set_visible(visible);

    Transform transform = node.local_transform();
    bool changed = panel.vector("Position", transform.position);
    changed |= edit_rotation(panel, transform.rotation);
    if (panel.vector("Scale", transform.scale, {.step = 0.01f})) {
        transform.scale = away_from_zero(transform.scale);
        changed = true;
    }
    if (changed) set_drawable_transform(node, transform);
    rotation_ = node.local_transform().rotation;
}

} // namespace keel
