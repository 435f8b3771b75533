#pragma once

#include <keel/math/transform.hpp>

#include "core/plain_array.hpp"

#include <cstdint>

namespace keel {

/// A node's place in every per-node array. It does not change while the node lives.
using Slot = uint32_t;

/// The parent of the top nodes. It is nobody's child or sibling, so in those links it stands for none.
inline constexpr Slot root_slot = 0;
inline constexpr Slot no_slot = 0;

/// The reach of a node that draws nothing.
inline constexpr float no_reach = -1;

/// What propagation reads of a node, as three rows of four lanes.
struct LocalPose {
    quat rotation = no_rotation; ///< As it was given, so not always of unit length.
    vec3 position{0};
    float reach = no_reach; ///< From the node's origin to the farthest corner of its mesh's box.
    vec3 scale{1};
    Slot parent = root_slot;
};

/// All that a setter or propagation touches, in one cache line.
struct alignas(64) NodeRecord {
    LocalPose local;
    uint32_t generation = 0;
    uint32_t move_mark = 0; ///< See MoveLog.
    Slot first_child = no_slot;
    Slot next_sibling = no_slot;
};

/// Which nodes exist, and how they are linked. Every change takes constant time, and no walk recurses.
class Hierarchy {
public:
    Hierarchy();

    /// Slots in use or vacant, the root's included.
    size_t slot_count() const { return records_.size(); }
    size_t node_count() const { return node_count_; }
    /// Changes whenever a node is made, destroyed, or moved in the tree.
    uint64_t revision() const { return revision_; }

    NodeRecord& operator[](Slot slot) { return records_[slot]; }
    const NodeRecord& operator[](Slot slot) const { return records_[slot]; }
    Slot parent(Slot slot) const { return records_[slot].local.parent; }

    void reserve(size_t slot_count);
    /// Has the next `count` nodes take their slots in rising order, as in a new scene: meshes are drawn in that order.
    void sort_next_slots(size_t count);
    /// A new last child of `parent`.
    Slot create(Slot parent);
    /// Vacates the slot of a node that has no children.
    void destroy_leaf(Slot slot);
    /// Makes `slot` the last child of `parent`.
    void reparent(Slot slot, Slot parent);
    /// `sibling` has the same parent, and is another node.
    void place_before(Slot slot, Slot sibling);

    /// Whether `slot` is `top` or below it. Takes the lesser of `slot`'s depth and the subtree's size.
    bool is_within(Slot slot, Slot top) const;

    /// The node after `slot` in a parents-first walk of `top`'s subtree, or no_slot.
    Slot next_in_subtree(Slot slot, Slot top, bool enter_children = true) const {
        if (enter_children && records_[slot].first_child != no_slot) return records_[slot].first_child;
        for (; slot != top; slot = parent(slot)) {
            if (records_[slot].next_sibling != no_slot) return records_[slot].next_sibling;
        }
        return no_slot;
    }

    /// Visits the subtree of the node `top`, parents first. `visit` returns whether to go on to a node's children.
    template <class Visit>
    void walk(Slot top, Visit&& visit) const {
        for (Slot slot = top; slot != no_slot;) slot = next_in_subtree(slot, top, visit(slot));
    }

    /// Whether the links agree with each other and with the count. For tests.
    bool is_consistent() const;

private:
    void link(Slot slot, Slot parent);
    void unlink(Slot slot);

    PlainArray<NodeRecord> records_;
    /// A first child's entry is the last child.
    PlainArray<Slot> previous_siblings_;
    /// Vacant slots are chained through `next_sibling`.
    Slot first_vacant_ = no_slot;
    size_t node_count_ = 0;
    uint64_t revision_ = 0;
};

} // namespace keel
