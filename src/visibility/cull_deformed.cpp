#include "visibility/cull_deformed.hpp"

#include "scene/animation/deformer.hpp"
#include "scene/scene_data.hpp"

namespace keel {

std::vector<Slot> shown_deformed_slots(const SceneData& scene) {
    std::vector<Slot> slots;
    for (const Slot slot : scene.deformers.slots()) {
        if (!scene.appearances[slot].hidden) slots.push_back(slot);
    }
    return slots;
}

std::vector<Found> take_out_deformed(const SceneData& scene, std::span<const Found> found,
                                     std::vector<Slot>& deformed) {
    std::vector<Found> rigid;
    rigid.reserve(found.size());
    deformed.clear();
    for (const Found entry : found) {
        const Slot slot = entry & ~doubtful;
        scene.deformers.deforms(slot) ? deformed.push_back(slot) : rigid.push_back(entry);
    }
    return rigid;
}

void list_deformed(SceneData& scene, std::span<const Slot> slots, const Frustum& frustum, float blend,
                   DeformedList& list) {
    list.instances.clear();
    list.joints.clear();
    list.morph_weights.clear();
    if (slots.empty()) return;
    scene.deformers.pose(slots, blend);
    for (const Slot slot : slots) {
        const MeshPose& pose = scene.deformers.pose_of(slot);
        const mat4 world = pose.world.matrix();
        if (pose.bounds.is_empty() || !frustum.may_see(pose.bounds, world)) continue;
        list.instances.push_back({.instance = {pose.world, scene.appearances[slot].look, 0, slot},
                                  .center = transform_point(world, pose.bounds.center()),
                                  .first_joint = static_cast<uint32_t>(list.joints.size()),
                                  .first_morph_weight = static_cast<uint32_t>(list.morph_weights.size()),
                                  .posed_bounds = pose.bounds});
        list.joints.insert(list.joints.end(), pose.joints.begin(), pose.joints.end());
        list.morph_weights.insert(list.morph_weights.end(), pose.morph_weights.begin(), pose.morph_weights.end());
    }
}

} // namespace keel
