#pragma once

#include "scene/changed_slots.hpp"
#include "scene/propagate_kernel.hpp"

#include <vector>

namespace keel {

/// The world matrices and bounding spheres of a hierarchy, and the knowledge of which are out of date.
///
/// Changes only go into the move log, and `update` recomputes all that lies under the logged nodes. A read in between
/// needs more: it marks those subtrees stale, and from then until the next update each change marks its own. A stale
/// node's descendants are all stale, so marking and refreshing both stop early.
class WorldPoses {
public:
    /// `spheres()` is padded to a multiple of this.
    static constexpr size_t sphere_block = 64;

    explicit WorldPoses(Hierarchy& nodes);

    void reserve(size_t slot_count);
    /// Call once the hierarchy has created or destroyed the node.
    void on_created(Slot slot);
    void on_destroyed(Slot slot);

    /// The node's local pose, to change at once.
    LocalPose& edit(Slot slot);
    /// Whether `edit_quickly` may stand in for `edit`, as it may through a run of changes with no read among them.
    bool can_edit_quickly() const { return only_logging_; }
    LocalPose& edit_quickly(Slot slot, NodeRecord& record) {
        moves_.add(slot, record);
        return record.local;
    }
    /// Keeps drawing from blending this tick's change of the node's local pose. Call after a change of parent, too.
    void jump(Slot slot);

    const Affine& fresh(Slot slot) {
        if (held_blend_ != 1) refresh(slot);
        return worlds_[slot];
    }
    Affine blended(Slot slot, float blend);
    const LocalPose& pose_to_blend_from(Slot slot) const { return moves_.pose_to_blend_from(nodes_[slot]); }
    /// Whether the node has changed in this tick, and not by a jump.
    bool is_blended(Slot slot) const { return &pose_to_blend_from(slot) != &nodes_[slot].local; }

    /// Brings all of `worlds()` and `spheres()` to `blend` of the way through this tick, until the next change or read.
    void update(float blend);
    const Affine* worlds() const { return worlds_.data(); }
    std::span<const WorldSphere> spheres() const { return spheres_.span(); }

    void begin_tick();

    std::span<const MoveLog::Entry> moves() const { return moves_.entries(); }
    /// About how many nodes lie under this tick's moves.
    size_t moved_node_estimate() const { return moves().size() * nodes_per_move_; }
    /// If it is the same after two updates, no pose was changed between them.
    uint64_t version() const { return version_; }

    /// Makes all of `worlds()` fresh, and from then on adds each node whose matrix changes to `changed`, until a tick
    /// begins or an update has work to do. While it is still watching, a further call costs only as much as is in
    /// `changed`, which must not be emptied at any other time than after this or an update.
    void refresh_and_watch(ChangedSlots& changed);
    bool is_watching() const { return watcher_ != nullptr; }

private:
    static constexpr float outdated = -1;

    bool is_stale(Slot slot) const { return stale_marks_[slot] == stale_mark_; }
    void mark_stale(Slot top);
    void mark_all_moved_stale();
    void forget_stale_marks();
    void refresh(Slot slot);
    bool update_unless_too_deep(const PropagationJob& job);

    Hierarchy& nodes_;
    MoveLog moves_;
    PlainArray<Affine> worlds_;
    PlainArray<WorldSphere> spheres_;
    /// The blend at which every entry of the two arrays above is right, or `outdated`.
    float held_blend_ = 1;

    /// A node is stale while its entry equals `stale_mark_`, so changing that clears them all.
    PlainArray<uint8_t> stale_marks_;
    uint8_t stale_mark_ = 1;
    bool tracking_stale_ = false;
    /// Outdated, and not tracking.
    bool only_logging_ = false;
    /// Holds every stale node. Set only while tracking.
    ChangedSlots* watcher_ = nullptr;
    uint64_t version_ = 0;

    /// From the last update, to size the next one's tasks.
    size_t nodes_per_move_ = 1;
    std::vector<Slot> ancestors_;
};

} // namespace keel
