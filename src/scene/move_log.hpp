#pragma once

#include "scene/hierarchy.hpp"

#include <limits>

namespace keel {

/// The nodes changed in this tick, with the local poses they had before it. Still nodes cost it no time.
///
/// Entries are numbered on from one tick to the next, and a node's `move_mark` is the number of its latest. So one
/// comparison says whether it is in the log, and emptying the log touches no node.
class MoveLog {
public:
    struct Entry {
        Slot slot = no_slot;
        Slot parent = root_slot; ///< The node's present one, so that most entries can be judged without its record.
    };

    std::span<const Entry> entries() const { return {entries_.data(), count_}; }
    bool contains(const NodeRecord& record) const { return record.move_mark >= first_mark_; }

    void reserve(size_t slot_count) {
        entries_.reserve(slot_count);
        poses_before_.reserve(slot_count);
    }
    /// There is room for every slot at once, so that `add` need not check.
    void make_room_for_a_slot() {
        entries_.push_back({});
        poses_before_.push_back({});
    }

    /// Call before changing the node.
    void add(Slot slot, NodeRecord& record) {
        if (contains(record)) return;
        const uint32_t index = count_++;
        record.move_mark = first_mark_ + index;
        entries_[index] = {slot, record.local.parent};
        poses_before_[index] = record.local;
    }

    /// Makes the change of a node that is in the log a jump, with nothing to blend from.
    void make_jump(const NodeRecord& record) { poses_before_[record.move_mark - first_mark_].parent = jumped; }

    /// Call after a node in the log has changed parent.
    void note_parent(const NodeRecord& record) {
        entries_[record.move_mark - first_mark_].parent = record.local.parent;
    }

    const LocalPose& pose_to_blend_from(const NodeRecord& record) const {
        if (!contains(record)) return record.local;
        const LocalPose& before = poses_before_[record.move_mark - first_mark_];
        return before.parent == jumped ? record.local : before;
    }

    void clear(Hierarchy& nodes) {
        first_mark_ += count_;
        count_ = 0;
        if (first_mark_ < std::numeric_limits<uint32_t>::max() / 2) return;
        for (Slot slot = 0; slot < nodes.slot_count(); ++slot) nodes[slot].move_mark = 0;
        first_mark_ = 1;
    }

private:
    static constexpr Slot jumped = std::numeric_limits<Slot>::max();

    PlainArray<Entry> entries_;
    PlainArray<LocalPose> poses_before_;
    uint32_t count_ = 0;
    uint32_t first_mark_ = 1;
};

} // namespace keel
