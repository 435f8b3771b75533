#include "scene/world_poses.hpp"

#include <keel/core/parallel.hpp>

#include <array>
#include <atomic>
#include <utility>

namespace keel {
namespace {

/// About how many nodes one task of an update computes.
constexpr size_t nodes_per_task = 2048;
constexpr size_t fewest_moves_per_task = 128;
/// How far an update climbs from each moved node in search of a moved ancestor.
constexpr int longest_climb = 256;
/// In nodes of an update.
constexpr size_t cost_of_a_single_refresh = 8;

/// Copies the moved nodes that have no moved ancestor. Returns the end of the copy, or null if a climb was too long.
Slot* copy_highest(const PropagationJob& job, std::span<const MoveLog::Entry> moved, Slot* highest) {
    const NodeRecord* const records = job.records;
    const MoveLog& moves = *job.moves;
    Slot last_slot = std::numeric_limits<Slot>::max();
    for (auto [slot, above] : moved) {
        // A child is often changed right after its parent.
        if (above == std::exchange(last_slot, slot)) continue;
        for (int climbed = 0; above != root_slot && !moves.contains(records[above]); ++climbed) {
            if (climbed == longest_climb) return nullptr;
            above = records[above].local.parent;
        }
        if (above == root_slot) *highest++ = slot;
    }
    return highest;
}

} // namespace

WorldPoses::WorldPoses(Hierarchy& nodes) : nodes_(nodes) {
    worlds_.push_back(to_affine(mat4(1)));
    stale_marks_.push_back(0);
}

void WorldPoses::reserve(size_t slot_count) {
    moves_.reserve(slot_count);
    worlds_.reserve(slot_count);
    spheres_.reserve(slot_count + sphere_block);
    stale_marks_.reserve(slot_count);
}

void WorldPoses::on_created(Slot slot) {
    if (slot == worlds_.size()) {
        worlds_.push_back({});
        stale_marks_.push_back(0);
        moves_.make_room_for_a_slot();
    }
    while (spheres_.size() <= slot || spheres_.size() % sphere_block != 0) spheres_.push_back({});
    jump(slot);
}

LocalPose& WorldPoses::edit(Slot slot) {
    ++version_;
    held_blend_ = outdated;
    only_logging_ = !tracking_stale_;
    if (tracking_stale_ && !is_stale(slot)) mark_stale(slot);
    return edit_quickly(slot, nodes_[slot]);
}

void WorldPoses::jump(Slot slot) {
    edit(slot);
    moves_.make_jump(nodes_[slot]);
    moves_.note_parent(nodes_[slot]);
}

void WorldPoses::on_destroyed(Slot slot) {
    spheres_[slot] = {};
    if (moves_.contains(nodes_[slot])) moves_.note_parent(nodes_[slot]);
}

void WorldPoses::mark_stale(Slot top) {
    nodes_.walk(top, [&](Slot slot) {
        if (watcher_) watcher_->add(slot);
        return std::exchange(stale_marks_[slot], stale_mark_) != stale_mark_;
    });
}

void WorldPoses::mark_all_moved_stale() {
    for (const MoveLog::Entry& moved : moves_.entries()) mark_stale(moved.slot);
    tracking_stale_ = true;
    only_logging_ = false;
    held_blend_ = outdated;
}

void WorldPoses::forget_stale_marks() {
    watcher_ = nullptr;
    if (!std::exchange(tracking_stale_, false) || ++stale_mark_ != 0) return;
    std::ranges::fill(stale_marks_.span(), uint8_t{0});
    stale_mark_ = 1;
}

void WorldPoses::refresh(Slot slot) {
    if (!tracking_stale_) mark_all_moved_stale();
    ancestors_.clear();
    for (; is_stale(slot); slot = nodes_.parent(slot)) ancestors_.push_back(slot);
    for (; !ancestors_.empty(); ancestors_.pop_back()) {
        const LocalPose& local = nodes_[ancestors_.back()].local;
        worlds_[ancestors_.back()] = compose_world(worlds_[local.parent], local, local, 1);
        stale_marks_[ancestors_.back()] = 0;
    }
}

Affine WorldPoses::blended(Slot slot, float blend) {
    if (blend == held_blend_) return worlds_[slot];
    if (blend == 1) return fresh(slot);

    ancestors_.clear();
    for (Slot above = slot; above != root_slot; above = nodes_.parent(above)) ancestors_.push_back(above);
    // What is above the highest moved node is as the last tick left it.
    while (!ancestors_.empty() && !moves_.contains(nodes_[ancestors_.back()])) ancestors_.pop_back();
    Affine world = worlds_[ancestors_.empty() ? slot : nodes_.parent(ancestors_.back())];
    for (; !ancestors_.empty(); ancestors_.pop_back()) {
        const NodeRecord& record = nodes_[ancestors_.back()];
        world = compose_world(world, moves_.pose_to_blend_from(record), record.local, blend);
    }
    return world;
}

bool WorldPoses::update_unless_too_deep(const PropagationJob& job) {
    const std::span moved = moves_.entries();
    std::atomic<size_t> computed = 0;
    std::atomic<bool> too_deep = false;
    const size_t grain = std::max(nodes_per_task / nodes_per_move_, fewest_moves_per_task);
    parallel_for(moved.size(), grain, [&](size_t begin, size_t end) {
        std::array<Slot, nodes_per_task> tops;
        const Slot* tops_end = copy_highest(job, moved.subspan(begin, end - begin), tops.data());
        if (tops_end) {
            computed += propagate_subtrees(job, {std::as_const(tops).data(), tops_end});
        } else {
            too_deep = true;
        }
    });
    nodes_per_move_ = std::max<size_t>(1, computed / moved.size());
    return !too_deep;
}

void WorldPoses::update(float blend) {
    if (blend == held_blend_ || moves_.entries().empty()) return;
    const PropagationJob job{&nodes_[root_slot], &moves_, worlds_.data(), spheres_.data(), blend};
    if (!update_unless_too_deep(job)) {
        // Marking finds the highest moved nodes in linear time at any depth, but on one thread.
        mark_all_moved_stale();
        std::vector<Slot> tops;
        for (const auto [slot, parent] : moves_.entries()) {
            if (!is_stale(parent)) tops.push_back(slot);
        }
        propagate_subtrees(job, tops);
    }
    forget_stale_marks();
    held_blend_ = blend;
    only_logging_ = false;
}

void WorldPoses::begin_tick() {
    update(1);
    forget_stale_marks();
    moves_.clear(nodes_);
}

void WorldPoses::refresh_and_watch(ChangedSlots& changed) {
    if (watcher_ && changed.slots().size() * cost_of_a_single_refresh < moved_node_estimate()) {
        for (const Slot slot : changed.slots()) refresh(slot);
        return;
    }
    update(1);
    tracking_stale_ = true;
    watcher_ = &changed;
}

} // namespace keel
