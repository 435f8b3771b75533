#include "scene/hierarchy.hpp"

#include <limits>
#include <vector>

namespace keel {

Hierarchy::Hierarchy() {
    records_.push_back({});
    previous_siblings_.push_back(no_slot);
}

void Hierarchy::reserve(size_t slot_count) {
    records_.reserve(slot_count);
    previous_siblings_.reserve(slot_count);
}

void Hierarchy::sort_next_slots(size_t count) {
    bool is_rising = true;
    size_t found = 0;
    Slot rest = first_vacant_;
    for (Slot last = no_slot; found < count && rest != no_slot; ++found) {
        is_rising &= rest > last;
        last = rest;
        rest = records_[rest].next_sibling;
    }
    if (is_rising) return;

    std::vector<Slot> slots;
    slots.reserve(found);
    for (Slot slot = first_vacant_; slot != rest; slot = records_[slot].next_sibling) slots.push_back(slot);
    std::ranges::sort(slots, std::greater());
    first_vacant_ = rest;
    for (const Slot slot : slots) {
        records_[slot].next_sibling = first_vacant_;
        first_vacant_ = slot;
    }
}

Slot Hierarchy::create(Slot parent) {
    Slot slot = first_vacant_;
    if (slot != no_slot) {
        first_vacant_ = records_[slot].next_sibling;
    } else {
        slot = static_cast<Slot>(records_.size());
        previous_siblings_.push_back(no_slot);
        records_.push_back({});
    }
    link(slot, parent);
    ++node_count_;
    return slot;
}

void Hierarchy::destroy_leaf(Slot slot) {
    unlink(slot);
    --node_count_;
    NodeRecord& record = records_[slot];
    record.local = {};
    // A slot that has run out of generations is retired, so that an old handle can never match again.
    if (++record.generation == std::numeric_limits<uint32_t>::max()) return;
    record.next_sibling = first_vacant_;
    first_vacant_ = slot;
}

void Hierarchy::reparent(Slot slot, Slot parent) {
    unlink(slot);
    link(slot, parent);
}

void Hierarchy::place_before(Slot slot, Slot sibling) {
    unlink(slot);
    Slot& first = records_[parent(slot)].first_child;
    const Slot previous = previous_siblings_[sibling];
    (sibling == first ? first : records_[previous].next_sibling) = slot;
    previous_siblings_[slot] = previous;
    records_[slot].next_sibling = sibling;
    previous_siblings_[sibling] = slot;
}

bool Hierarchy::is_within(Slot slot, Slot top) const {
    if (top == root_slot) return true;
    // A descendant is fewer steps below `top` than the subtree has nodes, so the subtree's walk bounds the climb.
    for (Slot counted = top; counted != no_slot && slot != root_slot; counted = next_in_subtree(counted, top)) {
        if (slot == top) return true;
        slot = parent(slot);
    }
    return false;
}

void Hierarchy::link(Slot slot, Slot parent) {
    ++revision_;
    records_[slot].local.parent = parent;
    records_[slot].next_sibling = no_slot;
    Slot& first = records_[parent].first_child;
    if (first == no_slot) {
        first = slot;
    } else {
        const Slot last = previous_siblings_[first];
        records_[last].next_sibling = slot;
        previous_siblings_[slot] = last;
    }
    previous_siblings_[first] = slot;
}

void Hierarchy::unlink(Slot slot) {
    ++revision_;
    Slot& first = records_[parent(slot)].first_child;
    const Slot previous = previous_siblings_[slot];
    const Slot next = records_[slot].next_sibling;
    previous_siblings_[next != no_slot ? next : first] = previous;
    (slot == first ? first : records_[previous].next_sibling) = next;
}

bool Hierarchy::is_consistent() const {
    size_t reached = 0;
    Slot slot = root_slot;
    do {
        const Slot first = records_[slot].first_child;
        for (Slot child = first; child != no_slot; child = records_[child].next_sibling) {
            const Slot next = records_[child].next_sibling;
            if (parent(child) != slot || previous_siblings_[next != no_slot ? next : first] != child) return false;
            if (++reached > node_count_) return false;
        }
        slot = next_in_subtree(slot, root_slot);
    } while (slot != no_slot);
    return reached == node_count_;
}

} // namespace keel
