#pragma once

#include "visibility/occlusion/coverage.hpp"
#include "visibility/occlusion/placed_hull.hpp"

namespace keel {

/// Covers the cells that several occluders hide between them and none hides alone, as along the joints of a wall.
/// One serves one strip of a view, and keeps its memory from frame to frame.
class Seams {
public:
    void begin(const CellView& /*view*/) {}

    /// Call for each hull of an occluder when it is chosen, which is before the sweep has passed it. `world` is its
    /// node's matrix, which outlives the sweep, and `cells` holds all of the node that is in the picture.
    void note(const PlacedHull& /*placed*/, const Affine& /*world*/, CellRect /*cells*/) {}

    /// False while no two of the noted hulls touch. It is asked for everything that seems to show, so it is quick.
    bool any() const { return false; }

    /// Whether the parts of the noted hulls that are nearer than `depth` hide all that is not yet covered of `cells`.
    /// If so, it covers them. The depth never falls from one call to the next.
    bool close(CellRect /*cells*/, float /*depth*/, Coverage& /*coverage*/) { return false; }
};

} // namespace keel
