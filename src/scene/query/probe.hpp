#pragma once

#include "math/bounds_tree.hpp"
#include "math/precise_shapes.hpp"
#include "scene/hierarchy.hpp"

#include <algorithm>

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

/// Calls `on_item(item)` for the items in `layers` whose boxes the probe wants. `to_world` takes a box there.
template <class ToWorld, class OnItem>
void search_tree(const BoundsTree& tree, uint32_t layers, const Probe& probe, const ToWorld& to_world,
                 const OnItem& on_item, uint32_t top = 0) {
    const BoundsTree::Branch& branch = tree.branches()[top];
    Shortlist<BoundsTree::width> shortlist(probe);
    for (size_t lane = 0; lane < BoundsTree::width; ++lane) {
        if (branch.layers[lane] & layers) shortlist.consider(to_world(branch.box(lane)), branch.children[lane]);
    }
    shortlist.each([&](uint32_t child) {
        if (child & BoundsTree::item_bit) return on_item(child & ~BoundsTree::item_bit);
        search_tree(tree, layers, probe, to_world, on_item, child);
    });
}

} // namespace keel
