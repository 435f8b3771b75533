#include <keel/assets/model.hpp>

#include "assets/deform_reach.hpp"
#include "core/fail.hpp"
#include "scene/animation/animator_state.hpp"
#include "scene/animation/deformer.hpp"
#include "scene/animation/links.hpp"
#include "scene/scene_data.hpp"

#include <cmath>

namespace keel {
namespace {

void check_model_skin(const Model& model, size_t index) {
    const auto& [joints, matrices] = model.skins[index];
    if (matrices.size() != joints.size()) {
        fail("Node::add: skin {} of the model has {} inverse bind matrices for {} joints", index, matrices.size(),
             joints.size());
    }
    for (size_t joint = 0; joint < joints.size(); ++joint) {
        if (joints[joint] >= model.nodes.size()) fail("Node::add: joint {} of skin {} is not a node", joint, index);
        if (!is_finite(matrices[joint])) fail("Node::add: matrix {} of skin {} is NaN or infinite", joint, index);
    }
}

void check_deforming_part(const Model& model, size_t index) {
    const ModelNode& part = model.nodes[index];
    if (!std::ranges::all_of(part.morph_weights, [](float weight) { return std::isfinite(weight); })) {
        fail("Node::add: a morph weight of node {} of the model is NaN or infinite", index);
    }
    if (!part.skin) return;
    if (*part.skin >= model.skins.size()) fail("Node::add: node {} of the model has a skin that is not there", index);
    const size_t needed = part.mesh ? DeformReach::of(part.mesh).weighted_joints() : 0;
    const size_t given = model.skins[*part.skin].joints.size();
    if (needed > given) {
        fail("Node::add: the mesh of node {} of the model needs {} joints, and its skin has {}", index, needed, given);
    }
}

void link_deformers(const Model& model, SceneData& scene, std::span<const NodeLink> links) {
    std::vector<Skin> skins(model.skins.size());
    for (size_t index = 0; index < model.nodes.size(); ++index) {
        const ModelNode& part = model.nodes[index];
        if (!part.mesh.deforms()) continue;
        const Slot slot = links[index + 1].slot;
        std::vector<float>& weights = scene.deformers.find(slot)->weights;
        std::copy_n(part.morph_weights.begin(), std::min(part.morph_weights.size(), weights.size()), weights.begin());
        if (!part.skin) continue;
        Skin& skin = skins[*part.skin];
        if (!skin.shape) skin = Skin::of(model, model.skins[*part.skin], links);
        scene.deformers.set_skin(slot, skin);
    }
}

} // namespace

void check_model_animation(const Model& model) {
    for (size_t index = 0; index < model.skins.size(); ++index) check_model_skin(model, index);
    for (size_t index = 0; index < model.nodes.size(); ++index) check_deforming_part(model, index);
    for (const Clip& clip : model.clips) {
        for (const Track& track : clip.tracks()) {
            if (track.node < model.nodes.size()) continue;
            fail("Node::add: the clip \"{}\" moves node {}, and the model has {}", clip.name(), track.node,
                 model.nodes.size());
        }
    }
}

void link_model_animation(const Model& model, Node top, std::span<const Node> parts) {
    SceneData& scene = *SceneData::of(top);
    if (model.clips.empty() && scene.deformers.slots().empty()) return;
    std::vector<NodeLink> links{NodeLink::to(scene.nodes, SceneData::slot_of(top))};
    for (const Node& part : parts) links.push_back(NodeLink::to(scene.nodes, SceneData::slot_of(part)));
    link_deformers(model, scene, links);
    if (model.clips.empty()) return;

    auto state = std::make_unique<Animator::State>();
    state->owner = top;
    state->rig = std::make_shared<Rig>(model);
    state->links.reserve(state->rig->rows.size());
    for (const Rig::Row& row : state->rig->rows) state->links.push_back(links[row.node + 1]);
    top.attach(Animator(std::move(state)));
}

} // namespace keel
