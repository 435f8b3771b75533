#pragma once

#include "visibility/found_slots.hpp"
#include "visibility/occlusion/occluders.hpp"

namespace keel {

/// One upright strip of a view: what a sweep of it found, and memory for the next.
struct alignas(64) Strip {
    /// A child of a branch of the tree.
    struct Waiting {
        CellRect cells;
        uint32_t child;
    };

    /// Begins with the `found_count` nodes that may show in it, in no order.
    std::vector<Found> found;
    size_t found_count = 0;
    /// For a report, as `OcclusionReport::depths`.
    std::vector<float> depths;
    size_t boxes_tested = 0;
    /// How many nodes were in the boxes for which seams were closed.
    size_t behind_seams = 0;
    Occluders occluders;

    StepQueue<Waiting> waiting;
};

/// Walks the tree from near to far, and drops each box whose cells are all covered by what is nearer.
void sweep(const SweepJob& job, const CellView& view, Strip& strip);

bool are_cells_covered(const Coverage& coverage, CellRect cells);
/// Covers the cells that are wholly within the hull's outline and within each of `limits`, which are half-planes.
void cover_hull(const PlacedHull& placed, std::span<const vec3> limits, CellRect cells, Coverage& coverage);

} // namespace keel
