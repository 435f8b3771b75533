#include <keel/scene/animator.hpp>

#include "core/fail.hpp"
#include "scene/animation/deformer.hpp"
#include "scene/scene_data.hpp"

#include <cmath>

namespace keel {
namespace {

/// The node if it has a mesh, or else its children, of those that have morph targets.
std::vector<Slot> morphing_parts(Node node, const char* call) {
    if (!node) fail("{}: the node is empty or has been destroyed", call);
    const DeformerTable& deformers = SceneData::of(node)->deformers;
    std::vector<Slot> slots;
    for (const Node part : node.mesh() ? std::vector{node} : node.children()) {
        const Slot slot = SceneData::slot_of(part);
        if (deformers.deforms(slot) && !deformers.find(slot)->weights.empty()) slots.push_back(slot);
    }
    return slots;
}

} // namespace

std::vector<float> morph_weights(Node node) {
    const std::vector<Slot> parts = morphing_parts(node, "morph_weights");
    return parts.empty() ? std::vector<float>() : SceneData::of(node)->deformers.find(parts.front())->weights;
}

void set_morph_weight(Node node, size_t target, float weight) {
    const std::vector<Slot> parts = morphing_parts(node, "set_morph_weight");
    if (!std::isfinite(weight)) fail("set_morph_weight: the weight is NaN or infinite");
    SceneData& scene = *SceneData::of(node);
    size_t most_targets = 0;
    for (const Slot slot : parts) {
        Deformer& deformer = *scene.deformers.find(slot);
        most_targets = std::max(most_targets, deformer.weights.size());
        if (target >= deformer.weights.size()) continue;
        scene.poses.edit(slot);
        deformer.change_weights(scene.ticks_begun)[target] = weight;
    }
    if (target >= most_targets) {
        fail("set_morph_weight: the node \"{}\" has {} morph targets, so there is no number {}", node.name(),
             most_targets, target);
    }
}

} // namespace keel
