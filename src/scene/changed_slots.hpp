#pragma once

#include "scene/hierarchy.hpp"

#include <vector>

namespace keel {

/// A set of slots, which takes as long to empty as it has members.
class ChangedSlots {
public:
    std::span<const Slot> slots() const { return slots_; }

    void add(Slot slot) {
        if (slot >= marks_.size()) marks_.resize(slot + 1);
        if (marks_[slot] != Mark::Absent) return;
        marks_[slot] = Mark::Alone;
        slots_.push_back(slot);
    }

    /// Skips what it has walked before, so a node that joins a subtree later needs a call of its own.
    void add_subtree(const Hierarchy& nodes, Slot top) {
        nodes.walk(top, [&](Slot slot) {
            add(slot);
            if (marks_[slot] == Mark::WithSubtree) return false;
            marks_[slot] = Mark::WithSubtree;
            return true;
        });
    }

    void clear() {
        for (const Slot slot : slots_) marks_[slot] = Mark::Absent;
        slots_.clear();
    }

private:
    enum class Mark : uint8_t { Absent, Alone, WithSubtree };

    std::vector<Slot> slots_;
    std::vector<Mark> marks_;
};

} // namespace keel
