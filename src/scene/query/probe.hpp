#pragma once

#include "math/bounds_tree.hpp"
#include "math/precise_shapes.hpp"
#include "scene/hierarchy.hpp"

#include <algorithm>
#include <bit>

namespace keel {

/// What a query looks for among boxes and triangles in the world. It is shown every triangle that is not in a box whose
/// bound is over its limit.
class Probe {
public:
    /// The bound of a box that holds nothing of interest.
    static constexpr double never = std::numeric_limits<double>::infinity();
    /// The limit that ends a search.
    static constexpr double finished = -1;

    virtual ~Probe() = default;

    /// From 0 up, such as the least distance to anything in the box. Lower ones are searched first.
    virtual double bound(const precise::Block& block) const = 0;
    /// Holds all that it wants at its present limit, so that most boxes can be passed over with no `bound`.
    /// No side is much longer than `precise::endless`.
    virtual precise::Block region() const = 0;
    /// It may lower the limit.
    virtual void test(const precise::Face& face, Slot slot) = 0;

    double limit = std::numeric_limits<double>::max();
};

/// The children of one box of a hierarchy that are worth a look, lowest bound first.
template <size_t Most>
class Shortlist {
public:
    explicit Shortlist(const Probe& probe) : probe_(probe) {}

    void consider(const precise::Block& block, uint32_t child) {
        const double bound = probe_.bound(block);
        if (!(bound <= probe_.limit)) return;
        size_t place = count_++;
        for (; place > 0 && entries_[place - 1].bound > bound; --place) entries_[place] = entries_[place - 1];
        entries_[place] = {bound, child};
    }

    template <class Visit>
    void each(Visit&& visit) const {
        for (size_t place = 0; place < count_ && entries_[place].bound <= probe_.limit; ++place) {
            visit(entries_[place].child);
        }
    }

private:
    struct Entry {
        double bound;
        uint32_t child;
    };

    const Probe& probe_;
    std::array<Entry, Most> entries_;
    size_t count_ = 0;
};

/// A probe's region in floats, to compare with the boxes of a tree.
inline Box region_in_floats(const precise::Block& region) {
    constexpr double rounding = std::numeric_limits<float>::epsilon();
    constexpr double farthest = BoundsTree::farthest;
    const precise::Point half = region.half + (region.half + glm::abs(region.center)) * rounding;
    return {glm::clamp(region.center - half, -farthest, farthest),
            glm::clamp(region.center + half, -farthest, farthest)};
}

/// A bit for each lane whose box touches `region`. The boxes are given by axis and lane.
template <size_t Width>
uint32_t lanes_touching(const Box& region, const std::array<std::array<float, Width>, 3>& min,
                        const std::array<std::array<float, Width>, 3>& max) {
    std::array<float, Width> gaps;
    for (size_t lane = 0; lane < Width; ++lane) {
        const auto gap = [&](int axis) {
            return std::max(min[axis][lane] - region.max[axis], region.min[axis] - max[axis][lane]);
        };
        gaps[lane] = std::max(std::max(gap(0), gap(1)), gap(2));
    }
    uint32_t lanes = 0;
    for (size_t lane = 0; lane < Width; ++lane) lanes |= uint32_t{gaps[lane] <= 0} << lane;
    return lanes;
}

/// Calls `on_item(item)` for the items in `layers` whose boxes the probe wants. `region` is the probe's, in the tree's
/// space, and `to_world` takes a box from there.
template <class ToWorld, class OnItem>
void search_tree(const BoundsTree& tree, uint32_t layers, const Probe& probe, const Box& region,
                 const ToWorld& to_world, const OnItem& on_item, uint32_t top = 0) {
    const BoundsTree::Branch& branch = tree.branches()[top];
    Shortlist<BoundsTree::width> shortlist(probe);
    for (uint32_t left = lanes_touching(region, branch.min, branch.max); left != 0; left &= left - 1) {
        const size_t lane = std::countr_zero(left);
        if (branch.layers[lane] & layers) shortlist.consider(to_world(branch.box(lane)), branch.children[lane]);
    }
    shortlist.each([&](uint32_t child) {
        if (child & BoundsTree::item_bit) return on_item(child & ~BoundsTree::item_bit);
        search_tree(tree, layers, probe, region, to_world, on_item, child);
    });
}

} // namespace keel
