#pragma once

#include <keel/scene/scene.hpp>

#include "scene/animation/deformer_table.hpp"
#include "scene/attachment_store.hpp"
#include "scene/label_index.hpp"
#include "scene/look_order.hpp"
#include "scene/look_table.hpp"
#include "scene/node_layers.hpp"
#include "scene/node_tints.hpp"
#include "scene/scene_index.hpp"
#include "scene/world_poses.hpp"

namespace keel {

/// What a node shows, and whether it does.
struct Appearance {
    static constexpr LookId look_mask = (1 << 28) - 1;

    LookId look : 28 = 0;
    uint32_t hidden_itself : 1 = 0;
    uint32_t hidden : 1 = 0; ///< Itself or by an ancestor.
};

/// The stores behind a Scene, and the changes that must reach several of them together. Arguments are already checked.
struct SceneData {
    explicit SceneData(Scene& scene);

    static SceneData* of(const Node& node) { return node.data_; }
    static Slot slot_of(const Node& node) { return node.slot_; }
    static bool is_live(const Node& node) {
        return node.data_ && node.data_->nodes[node.slot_].generation == node.generation_;
    }
    Node handle(Slot slot) { return {this, slot, nodes[slot].generation}; }
    /// Throws, naming `call`, if the scene cannot take `count` more nodes.
    void require_room(size_t count, const char* call) const;
    /// Spares the per-node arrays from growing step by step for `count` more nodes.
    void reserve(size_t count);

    Slot create(Slot parent);
    /// Runs the `destroy` hooks of the subtree's behaviours first, and they may do anything.
    void destroy(Slot top);
    /// Runs the `destroy` hook of a behaviour that is running. Returns whether it did.
    static bool end_behaviour(Node node, detail::Attachment& value);
    /// Keeps the local pose.
    void reparent(Slot slot, Slot parent);
    /// Takes over one use of `look`.
    void set_look(Slot slot, LookId look);
    void set_hidden(Slot slot, bool hidden);
    /// With nothing, the node follows its parent.
    void set_layer(Slot slot, std::optional<int> layer);

    Scene& owner;
    Hierarchy nodes;
    WorldPoses poses{nodes};
    PlainArray<Appearance> appearances;
    LookTable looks;
    LookOrder look_order;
    NodeLayers layers;
    NodeTints tints;
    SceneIndex index{*this};
    DeformerTable deformers{*this};
    LabelIndex names;
    LabelIndex tags;
    AttachmentStore attachments;
    /// Every query needs these, and looking a type up takes a tenth as long as casting a ray.
    const std::vector<AttachmentStore::Listed>& terrains;
    Environment environment;
    std::unique_ptr<Scene> prototypes;
    /// Of a scene of prototypes, the scene that they are for.
    Scene* prototype_owner = nullptr;
    /// How many ticks have begun, and how many frames since the last of them.
    uint64_t ticks_begun = 0;
    uint64_t frames_begun_in_tick = 0;
    /// Nodes that have a mesh which does not deform, and are not hidden.
    size_t drawable_count = 0;

private:
    void end_behaviours(Node top);
    void set_reach(Slot slot, float reach);
    void derive_reach(Slot slot);
    void inherit_hiding(Slot top);

    uint64_t reparent_count_ = 0;
};

[[noreturn]] void fail_missing_node(const char* call, bool ever_existed);

/// Throws, naming `call`, unless the value is finite, and a rotation not zero. Returns it fit to store.
Transform checked_transform(const Transform& transform, const char* call);

/// The local pose that gives the node this world matrix under `parent`.
Decomposition local_pose_for(SceneData& data, Slot slot, Slot parent, const mat4& world, const char* call);

/// A direction in the world, in the space of the node `slot`.
vec3 direction_into(SceneData& data, Slot slot, const vec3& direction, const char* call);

inline void assign(LocalPose& local, const Transform& transform) {
    local.position = transform.position;
    local.rotation = transform.rotation;
    local.scale = transform.scale;
}

/// The storage of a handle's scene, once the handle is known to be good. `call` is what an error names.
inline SceneData& checked(const Node& node, const char* call) {
    if (!SceneData::is_live(node)) fail_missing_node(call, SceneData::of(node) != nullptr);
    return *SceneData::of(node);
}

} // namespace keel
