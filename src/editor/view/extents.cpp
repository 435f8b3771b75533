#include "editor/view/extents.hpp"

#include <keel/gameplay/components.hpp>
#include <keel/math/view.hpp>
#include <keel/scene/sprite.hpp>
#include <keel/terrain/terrain.hpp>

#include "scene/animation/deformer.hpp"
#include "scene/scene_data.hpp"
#include "scene/water_placement.hpp"

namespace keel {
namespace {

ShownExtent sprite_extent(const Sprite& sprite, const mat4& world, const View* view) {
    const vec2 size = sprite_size(sprite) * vec2(sprite.flip_x ? -1 : 1, sprite.flip_y ? -1 : 1);
    ShownExtent extent{.matrix = world};
    extent.box.include(vec3(-sprite.pivot * size, 0));
    extent.box.include(vec3((1.0f - sprite.pivot) * size, 0));
    if (!view) return extent;
    extent.matrix[3] += vec4(vec2(view->eye()) * (1.0f - sprite.parallax), 0, 0);
    if (!sprite.billboard) return extent;
    for (int axis = 0; axis < 3; ++axis) extent.matrix[axis] = view->camera_matrix()[axis] * glm::length(world[axis]);
    return extent;
}

ShownExtent water_extent(vec2 size, const mat4& world) {
    const LevelPose pose(world);
    const vec3 half(size.x / 2, 0, size.y / 2);
    return {{-half, half}, Transform{pose.position, rotation_about({0, 1, 0}, pose.yaw)}.matrix()};
}

Box bounds_in_space(Node top, const mat4& from_world, const View* view) {
    Box bounds;
    each_shown_node(top, [&](Node node) {
        const ShownExtent own = own_extent(node, view);
        if (!own.box.is_empty()) bounds.include(own.box.transformed(from_world * own.matrix));
    });
    return bounds;
}

bool is_left_out_of_view(SceneData& data, Slot slot) {
    return data.appearances[slot].hidden_itself || data.attachments.find(slot, typeid(Transient));
}

void walk_shown_slots(SceneData& data, Slot top, FunctionRef<void(Node)> visit) {
    data.nodes.walk(top, [&](Slot slot) {
        if (slot != top && is_left_out_of_view(data, slot)) return false;
        visit(data.handle(slot));
        return true;
    });
}

} // namespace

ShownExtent own_extent(Node node, const View* view) {
    SceneData& data = checked(node, "own_extent");
    const Slot slot = SceneData::slot_of(node);
    if (data.deformers.deforms(slot)) {
        const auto [mesh, world] = data.deformers.fresh_mesh(slot);
        return {mesh.bounds(), world.matrix()};
    }
    const mat4 world = node.world_matrix();
    if (const Mesh& mesh = data.looks[data.appearances[slot].look].mesh) return {mesh.bounds(), world};
    if (const auto* sprite = node.try_get<Sprite>()) return sprite_extent(*sprite, world, view);
    if (const auto* terrain = node.try_get<Terrain>()) return {terrain->bounds(), world};
    if (const auto* water = node.try_get<Water>(); water && water->size) return water_extent(*water->size, world);
    return {.matrix = world};
}

ShownExtent quick_extent(Node node, const View* view) {
    DeformerTable& deformers = checked(node, "quick_extent").deformers;
    if (!deformers.deforms(SceneData::slot_of(node))) return own_extent(node, view);
    const MeshPose& pose = deformers.fresh_pose(SceneData::slot_of(node));
    return {pose.bounds, pose.world.matrix()};
}

ShownExtent subtree_extent(Node top, const View* view) {
    if (checked(top, "subtree_extent").nodes[SceneData::slot_of(top)].first_child == no_slot) {
        return own_extent(top, view);
    }
    // Without the scale, which may be zero.
    const mat4 frame = Transform{top.world_position(), top.world_rotation()}.matrix();
    return {bounds_in_space(top, glm::inverse(frame), view), frame};
}

Box shown_bounds(Node top) {
    return bounds_in_space(top, mat4(1), nullptr);
}

void each_shown_node(Node top, FunctionRef<void(Node)> visit) {
    walk_shown_slots(checked(top, "each_shown_node"), SceneData::slot_of(top), visit);
}

void each_shown_node(const Scene& scene, FunctionRef<void(Node)> visit) {
    SceneData& data = scene.data();
    for (Slot top = data.nodes[root_slot].first_child; top != no_slot; top = data.nodes[top].next_sibling) {
        if (!is_left_out_of_view(data, top)) walk_shown_slots(data, top, visit);
    }
}

Subtrees::Subtrees(std::span<const Node> tops) {
    tops_.reserve(tops.size());
    for (const Node top : tops) tops_.insert(top.id());
}

Node Subtrees::top_of(Node node) const {
    while (node && !tops_.contains(node.id())) node = node.parent();
    return node;
}

} // namespace keel
