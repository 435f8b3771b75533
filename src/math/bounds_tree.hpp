#pragma once

#include <keel/core/function_ref.hpp>
#include <keel/math/shapes.hpp>

#include <hwy/cache_control.h>

#include <array>
#include <cstdint>
#include <span>
#include <type_traits>
#include <vector>

namespace keel {

struct TreePlan;

/// A tree of axis-aligned boxes, eight to a branch, over items that are small numbers.
class BoundsTree {
public:
    static constexpr size_t width = 8;
    /// Set in a child that is an item rather than a branch.
    static constexpr uint32_t item_bit = 1u << 31;
    /// No path from the root has more branches, so a walk's stack needs at most `max_depth * width` entries.
    static constexpr size_t max_depth = 32;
    static constexpr float farthest = 1e30f;

    /// Each lane is a child. An unused one has no layers and an empty box, from infinity to minus infinity.
    struct alignas(64) Branch {
        std::array<std::array<float, width>, 3> min;
        std::array<std::array<float, width>, 3> max;
        std::array<uint32_t, width> children;
        std::array<uint32_t, width> layers; ///< A bit for each layer that some item in the lane is in.

        HWY_INLINE void prefetch() const {
            hwy::Prefetch(min.data());
            hwy::Prefetch(&min[2]);
            hwy::Prefetch(&max[1]);
            hwy::Prefetch(&children);
        }
        Box box(size_t lane) const {
            return {{min[0][lane], min[1][lane], min[2][lane]}, {max[0][lane], max[1][lane], max[2][lane]}};
        }
    };

    /// An item with no layers is not in the tree. Any other's box is not empty, and is within `farthest` on each axis.
    struct Entry {
        Box box;
        uint32_t item = 0;
        uint32_t layers = 0;
    };
    /// Fills in the box and layers of each entry from its item. It is called from several threads at once.
    using Describe = FunctionRef<void(std::span<Entry>)>;

    static Box within_range(const Box& box) {
        return {glm::clamp(box.min, -farthest, farthest), glm::clamp(box.max, -farthest, farthest)};
    }

    BoundsTree();

    /// Inserts, moves or removes each of `items`, which are distinct and less than `item_limit`.
    /// Over many calls, the time follows the number of items given and not the size of the tree.
    void update(std::span<const uint32_t> items, size_t item_limit, Describe describe);

    /// The first is the root, which always exists. Every box is finite. Some may be spare, and no branch's child.
    std::span<const Branch> branches() const { return branches_; }
    /// How many items are under a branch.
    uint32_t item_count(uint32_t branch) const { return states_[branch].item_count; }
    size_t bytes() const;

    /// Calls `on_item(item)` for each item that is in one of `layers` and whose box passes `box_test(box)`, as those
    /// around it must. The order is not fixed. If `on_item` returns a bool, false ends the walk, and is returned.
    template <class BoxTest, class OnItem>
    bool visit(BoxTest&& box_test, OnItem&& on_item, uint32_t layers = ~0u, uint32_t top = 0) const {
        const Branch& branch = branches_[top];
        for (size_t lane = 0; lane < width; ++lane) {
            if ((branch.layers[lane] & layers) == 0 || !box_test(branch.box(lane))) continue;
            const uint32_t child = branch.children[lane];
            if ((child & item_bit) == 0) {
                if (!visit(box_test, on_item, layers, child)) return false;
            } else if constexpr (std::is_void_v<decltype(on_item(child))>) {
                on_item(child & ~item_bit);
            } else if (!on_item(child & ~item_bit)) {
                return false;
            }
        }
        return true;
    }

    /// Whether the links, boxes, layers, counts and depth are all as they should be. For tests.
    bool is_consistent() const;

private:
    /// A branch's number times `width`, plus a lane.
    using Place = size_t;
    static constexpr uint32_t nowhere = ~0u;

    struct State {
        uint32_t place = nowhere;
        uint32_t item_count = 0;
        uint32_t changes = 0;      ///< Below it, since its looseness was last judged.
        float settled_area = 0;    ///< Of its box, leaving out what movement has added.
        float looseness_limit = 0; ///< See `looseness`.
        bool needs_refit = false;
        bool is_worn = false;
    };
    struct Repairs;

    void set_lane(Place place, uint32_t child, const Box& box, uint32_t layers) {
        Branch& branch = branches_[place / width];
        const size_t lane = place % width;
        for (int axis = 0; axis < 3; ++axis) {
            branch.min[axis][lane] = box.min[axis];
            branch.max[axis][lane] = box.max[axis];
        }
        branch.children[lane] = child;
        branch.layers[lane] = layers;
    }
    void clear_lane(Place place) { set_lane(place, item_bit, Box(), 0); }
    void put(const Entry& entry, Place place) {
        set_lane(place, entry.item | item_bit, entry.box, entry.layers);
        places_[entry.item] = static_cast<uint32_t>(place);
    }
    Entry entry_at(Place place) const {
        const Branch& branch = branches_[place / width];
        const size_t lane = place % width;
        return {branch.box(lane), branch.children[lane] & ~item_bit, branch.layers[lane]};
    }
    uint32_t count_in_lane(const Branch& branch, size_t lane) const {
        return branch.children[lane] & item_bit ? uint32_t{branch.layers[lane] != 0}
                                                : item_count(branch.children[lane]);
    }

    // bounds_tree.cpp
    void hang(uint32_t branch, Place place);
    uint32_t new_branch();
    void take_lane(Place place, std::vector<Entry>& entries);
    float looseness(uint32_t branch) const;
    bool wears_out(uint32_t branch, uint32_t changes);
    void adopt(const TreePlan& plan, uint32_t planned, uint32_t branch);
    void rebuild(uint32_t branch, size_t depth, std::vector<Entry> entries = {});
    bool is_consistent_below(uint32_t branch, size_t depth, size_t& reached) const;

    // bounds_tree_update.cpp
    void prefetch_places(std::span<const Entry> entries) const;
    void mark_for_refit(Place place);
    bool can_skip_refit(size_t branch, const Entry& moved) const;
    void write(std::span<const Entry> entries, std::vector<Entry>& arrived);
    uint32_t refit(uint32_t branch, size_t depth, Repairs& repairs);
    void refit_lane_above(uint32_t branch, Repairs& repairs);
    void evict_strays(uint32_t branch, Repairs& repairs);
    void repair(Repairs& repairs);
    size_t cheapest_lane(const Branch& branch, const Box& box) const;
    void insert(const Entry& entry);
    uint32_t push_down(Place place);

    std::vector<Branch> branches_;
    std::vector<State> states_;
    std::vector<uint32_t> spare_branches_;
    std::vector<uint32_t> places_; ///< By item.
    size_t update_count_ = 0;
};

} // namespace keel
