#pragma once

#include "math/bounds_tree.hpp"

#include <algorithm>
#include <memory>

namespace keel {

/// The shape that a tree over some entries should have.
struct TreePlan {
    static constexpr uint32_t no_child = ~0u;
    /// From this depth on, entries are shared out evenly, which bounds the depth whatever their boxes are.
    static constexpr size_t even_depth = 12;

    /// Each is an index into `branches`, one into `entries` with the item bit, or `no_child`.
    using Children = std::array<uint32_t, BoundsTree::width>;

    std::vector<BoundsTree::Entry> entries;
    std::unique_ptr<Children[]> branches; ///< The first is the top.
    size_t branch_count = 0;
};

/// Groups entries by the surface area heuristic, for a top branch that has `depth` branches above it.
TreePlan plan_tree(std::vector<BoundsTree::Entry> entries, size_t depth);

/// The items of some entries, in runs that lie close together.
struct Clusters {
    std::vector<uint32_t> items;
    std::vector<uint32_t> starts; ///< Of each run in `items`, and then the end of the last.
};

/// Groups entries in the same way, into runs of at most `most_items`, a power of two, that are mostly full.
Clusters plan_clusters(std::span<const BoundsTree::Entry> entries, size_t most_items);

/// Half the surface area of a box of this size, capped so that it can be multiplied by any count. Zero if empty.
inline float half_area(float x, float y, float z) {
    constexpr float largest = 1e26f;
    return x < 0 ? 0 : std::min(largest, x * y + y * z + z * x);
}

inline float half_area(const Box& box) {
    const vec3 size = box.size();
    return half_area(size.x, size.y, size.z);
}

/// The box around all of a branch's lanes.
inline Box box_around(const BoundsTree::Branch& branch) {
    // Folding in halves lets the compiler use vectors.
    const auto fold = [](const std::array<float, BoundsTree::width>& lanes, auto pick) {
        std::array<float, BoundsTree::width / 2> half;
        for (size_t lane = 0; lane < half.size(); ++lane) half[lane] = pick(lanes[lane], lanes[lane + half.size()]);
        return pick(pick(half[0], half[2]), pick(half[1], half[3]));
    };
    Box box;
    for (int axis = 0; axis < 3; ++axis) {
        box.min[axis] = fold(branch.min[axis], [](float a, float b) { return a < b ? a : b; });
        box.max[axis] = fold(branch.max[axis], [](float a, float b) { return a > b ? a : b; });
    }
    return box;
}

inline bool holds(const BoundsTree::Entry& outer, const BoundsTree::Entry& inner) {
    const vec3 low = inner.box.min - outer.box.min;
    const vec3 high = outer.box.max - inner.box.max;
    const float room = std::min(std::min(std::min(low.x, high.x), std::min(low.y, high.y)), std::min(low.z, high.z));
    return room >= 0 && (inner.layers & ~outer.layers) == 0;
}

inline uint32_t layers_in(const BoundsTree::Branch& branch) {
    uint32_t layers = 0;
    for (const uint32_t lane_layers : branch.layers) layers |= lane_layers;
    return layers;
}

} // namespace keel
