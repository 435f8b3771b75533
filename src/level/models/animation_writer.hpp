#pragma once

#include "gameplay/fields/value.hpp"
#include "level/level_store.hpp"
#include "scene/animation/animator_state.hpp"
#include "scene/animation/skin.hpp"

#include <map>

namespace keel {

/// A placed model beside an untouched one of the same source.
struct ModelPair {
    Node top;
    Node untouched;
    /// For each part of the source, its node in `top`, or none if it is no longer a part.
    std::vector<Node> parts{};
};

/// Captures the "morph_weights", "skin", "clips" and "playing" of nodes, with the nodes in them as handles.
class AnimationWriter {
public:
    explicit AnimationWriter(LevelWriter& files) : files_(files) {}

    /// Adds the keys in which the node differs from `base`, which is its counterpart in `pair`, or none.
    void capture_deforming(Node node, Node base, const ModelPair* pair, Value::Object& keys);
    /// Likewise, where `pair` is the model that the node is the top of. Leaves the untouched one playing the same.
    void capture_animator(Node node, const ModelPair* pair, Value::Object& keys);
    /// Adds those of the node's KeptKeys that `keys` lacks, and puts all in order.
    void add_kept(Node node, Value::Object& keys);

private:
    Value capture_skin(Node node, const Skin& skin);
    Value capture_clips(const Animator::State& state);

    LevelWriter& files_;
    std::map<const Skin::Shape*, std::string> skin_files_;
    /// By clips, and then by rest pose, because each adding of a model makes a rig of its own.
    std::map<std::vector<const ClipData*>, std::vector<std::pair<const Rig*, std::string>>> rig_files_;
};

} // namespace keel
