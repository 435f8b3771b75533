#pragma once

#include "math/bounds_tree.hpp"
#include "scene/changed_slots.hpp"

namespace keel {

struct SceneData;

/// The bounds tree of a scene's visible meshes, whose items are slots. It is built when first asked for, and from then
/// on catches up with what has changed each time it is asked for.
/// An item's box holds its mesh with room for the rounding of any float arithmetic that places a vertex.
/// A mesh that deforms is held as it is posed.
/// A node whose matrix has overflowed is left out.
class SceneIndex {
public:
    explicit SceneIndex(SceneData& scene) : scene_(scene) {}

    /// For queries. Until the next change, `poses.worlds()` is fresh too, for every item.
    const BoundsTree& fresh();
    /// For drawing, `blend` of the way through the tick. It brings `poses` there too.
    const BoundsTree& at_blend(float blend);

    bool is_built() const { return is_built_; }
    /// About how many nodes `at_blend` would have to place again: all of them if the tree is not built.
    size_t backlog(float blend) const;

    /// Call when a node's mesh or layer has changed.
    void note_change(Slot slot) {
        if (is_built_) changed_.add(slot);
    }
    /// Call before the move log is emptied.
    void end_tick();

private:
    bool misses_moves(float blend) const;
    void list_changes(float blend);
    void describe(std::span<BoundsTree::Entry> entries) const;
    void place_changed();

    SceneData& scene_;
    BoundsTree tree_;
    bool is_built_ = false;
    /// But for these, the tree is right for `blend_` and the poses of `poses_version_`.
    ChangedSlots changed_;
    float blend_ = 1;
    uint64_t poses_version_ = 0;
};

} // namespace keel
