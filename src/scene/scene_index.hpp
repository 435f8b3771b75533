#pragma once

#include "math/bounds_tree.hpp"
#include "scene/hierarchy.hpp"

namespace keel {

struct SceneData;

/// The bounds tree of a scene's visible meshes, whose items are slots. It is built when first asked for, and from then
/// on catches up with what has changed each time it is asked for.
/// An item's box holds its mesh with room for the rounding of any float arithmetic that places a vertex.
class SceneIndex {
public:
    explicit SceneIndex(SceneData& scene) : scene_(scene) {}

    /// For queries. Until the next change, `poses.worlds()` is fresh too, for every item.
    const BoundsTree& fresh();
    /// For drawing, `blend` of the way through the tick. It brings `poses` there too.
    const BoundsTree& at_blend(float blend);

    bool is_built() const;
    /// About how many nodes `at_blend` would have to place again: all of them if the tree is not built.
    size_t backlog(float blend) const;

    /// Call when a node's mesh or layer has changed.
    void note_change(Slot slot);

private:
    SceneData& scene_;
    BoundsTree tree_;
};

} // namespace keel
