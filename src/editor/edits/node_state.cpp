#include "editor/edits/node_state.hpp"

#include <keel/gameplay/steering.hpp>

#include "inspector/reparenting.hpp"
#include "scene/animation/animator_state.hpp"
#include "scene/animation/deformer.hpp"
#include "scene/scene_data.hpp"

#include <bit>

namespace keel {
namespace {

LookId look_id_of(Node node) {
    return SceneData::of(node)->appearances[SceneData::slot_of(node)].look;
}

Deformer* deformer_in_use(Node node) {
    const DeformerTable& deformers = SceneData::of(node)->deformers;
    return deformers.deforms(SceneData::slot_of(node)) ? deformers.find(SceneData::slot_of(node)) : nullptr;
}

} // namespace

PoseState::PoseState(Node node) : pose_(stored_pose(node)) {}

bool PoseState::is_same_as(const PoseState& other) const {
    using Bits = std::array<uint32_t, sizeof(Transform) / sizeof(uint32_t)>;
    return std::bit_cast<Bits>(pose_) == std::bit_cast<Bits>(other.pose_);
}

void PoseState::restore(Node node) const {
    store_pose(node, pose_);
}

PlaceState::PlaceState(Node node) : pose_(node) {
    if (const auto* route = node.try_get<Route>()) route_ = route->points;
}

bool PlaceState::is_same_as(const PlaceState& other) const {
    const auto bytes_of = [](const std::vector<vec3>& points) { return std::as_bytes(std::span(points)); };
    return pose_.is_same_as(other.pose_) && std::ranges::equal(bytes_of(route_), bytes_of(other.route_));
}

void PlaceState::restore(Node node) const {
    pose_.restore(node);
    if (auto* route = node.try_get<Route>()) route->points = route_;
}

NodeState::NodeState(Node node)
    : pose_(node), own_(own_of(node)), look_(SceneData::of(node)->looks, look_id_of(node)), attachments_(node) {}

NodeState::Own NodeState::own_of(Node node) {
    const SceneData& data = *SceneData::of(node);
    const Slot slot = SceneData::slot_of(node);
    const Deformer* const deformer = deformer_in_use(node);
    return {.name = node.name(),
            .tags = node.tags(),
            .hidden = data.appearances[slot].hidden_itself != 0,
            .layer = data.layers.own(slot),
            .tint = data.tints.own(slot),
            .morph_weights = deformer ? deformer->weights : std::vector<float>()};
}

bool NodeState::is_same_as(const NodeState& other) const {
    return pose_.is_same_as(other.pose_) && own_ == other.own_ && look_.id() == other.look_.id() &&
           attachments_.is_same_as(other.attachments_);
}

void NodeState::restore_own(Node node) const {
    SceneData& data = *SceneData::of(node);
    const Slot slot = SceneData::slot_of(node);
    node.set_name(own_.name);
    if (node.tags() != own_.tags) {
        data.tags.remove_all(slot);
        for (const std::string& tag : own_.tags) node.add_tag(tag);
    }
    data.set_hidden(slot, own_.hidden);
    data.set_layer(slot, own_.layer);
    data.tints.set(data.nodes, slot, own_.tint);
    if (Deformer* const deformer = deformer_in_use(node)) {
        deformer->weights = deformer->weights_before = own_.morph_weights;
    }
}

void NodeState::restore(Node node) const {
    SceneData& data = *SceneData::of(node);
    if (look_id_of(node) != look_.id())
        data.set_look(SceneData::slot_of(node), data.looks.acquire(data.looks, look_.id()));
    attachments_.restore(node);
    restore_own(node);
    pose_.restore(node);
}

size_t NodeState::bytes() const {
    return sizeof(NodeState) + own_.name.size() + own_.tags.size() * sizeof(std::string) + attachments_.bytes();
}

void add_animated_parts(std::vector<Node>& nodes) {
    std::vector<Node> parts;
    for (const Node node : nodes) {
        SceneData& data = *SceneData::of(node);
        if (const auto* animator = node.try_get<Animator>()) {
            for (const NodeLink link : animator->state().links) {
                if (link.is_live(data.nodes)) parts.push_back(data.handle(link.slot));
            }
        }
        if (data.deformers.slots().empty() || node.mesh()) continue;
        std::ranges::copy_if(node.children(), std::back_inserter(parts), deformer_in_use);
    }
    nodes.insert(nodes.end(), parts.begin(), parts.end());
}

} // namespace keel
