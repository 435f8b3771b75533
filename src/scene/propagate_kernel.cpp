// Propagation follows the links, one node to a lane. While every node of a group has a child, the lanes go down
// together with their matrices in registers; all other children wait for the next wave. No sorted order is needed, so
// changing the hierarchy costs propagation nothing, and its time follows what moved.
#include "scene/propagate_kernel.hpp"

#include <keel/core/parallel.hpp>

#include <atomic>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "scene/propagate_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "scene/pose_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

/// How many subtrees advance together: enough to fill the lanes, few enough that a wave finds its parents in cache.
constexpr size_t tops_at_once = 64;
/// A wave this wide is shared between threads.
constexpr size_t wide_wave = 2048;

template <class Slots>
HWY_NOINLINE void queue_sibling_runs(Slots d, hn::Vec<Slots> firsts, size_t count, const NodeRecord* records,
                                     std::vector<Slot>& queue) {
    Slot lanes[hn::MaxLanes(Slots())];
    hn::StoreU(firsts, d, lanes);
    for (size_t lane = 0; lane < count; ++lane) {
        for (Slot slot = lanes[lane]; slot != no_slot; slot = records[slot].next_sibling) queue.push_back(slot);
    }
}

/// Returns how many nodes it computed. Spare lanes repeat the last node.
template <bool Blending, class D>
HWY_NOINLINE HWY_FLATTEN size_t propagate_group(D d, const PropagationJob& job, std::span<const Slot> group,
                                                std::vector<Slot>& next_wave) {
    const auto [records, moves, worlds, spheres, blend] = job;
    const hn::RebindToUnsigned<D> du;
    Slot slots[hn::MaxLanes(D())];
    if (group.size() == std::size(slots)) {
        hn::StoreU(hn::LoadU(du, group.data()), du, slots);
    } else {
        std::fill(std::ranges::copy(group, slots).out, std::end(slots), group.back());
    }
    const auto entries_in = [&slots](auto* array) {
        return [&slots, array](size_t lane) { return array + slots[lane]; };
    };

    LaneRow<D> world[3];
    load_rows(
        d,
        [&slots, records = records, worlds = worlds](size_t lane) {
            return worlds + records[slots[lane]].local.parent;
        },
        world);
    for (size_t levels = 1;; ++levels) {
        LaneRow<D> record[4];
        load_rows(d, entries_in(records), record);
        if constexpr (Blending) {
            LaneRow<D> before[3];
            load_rows(
                d,
                [&slots, records = records, moves = moves](size_t lane) {
                    return &moves->pose_to_blend_from(records[slots[lane]]);
                },
                before);
            blend_from(d, before, blend, record);
        }
        apply_pose(d, record, world);
        store_rows(d, entries_in(worlds), world);
        store_rows(d, entries_in(spheres), {sphere_of(d, world, record[position_row].w)});

        const auto children = hn::BitCast(du, record[links_row].z);
        const auto siblings = hn::BitCast(du, record[links_row].w);
        if (levels > 1 && !hn::AllTrue(du, hn::Eq(siblings, hn::Zero(du)))) {
            queue_sibling_runs(du, siblings, group.size(), records, next_wave);
        }
        const auto childless = hn::Eq(children, hn::Zero(du));
        if (!hn::AllFalse(du, childless)) {
            if (!hn::AllTrue(du, childless)) queue_sibling_runs(du, children, group.size(), records, next_wave);
            return levels * group.size();
        }
        hn::StoreU(children, du, slots);
    }
}

template <bool Blending>
size_t propagate_wave(const PropagationJob& job, std::span<const Slot> wave, std::vector<Slot>& next_wave) {
    constexpr size_t lanes = hn::MaxLanes(WideFloats());
    size_t computed = 0;
    for (size_t first = 0; first < wave.size(); first += lanes) {
        const std::span group = wave.subspan(first, std::min(lanes, wave.size() - first));
        computed += group.size() <= hn::MaxLanes(NarrowFloats())
                        ? propagate_group<Blending>(NarrowFloats(), job, group, next_wave)
                        : propagate_group<Blending>(WideFloats(), job, group, next_wave);
    }
    return computed;
}

size_t propagate_subtrees_here(const PropagationJob& job, std::span<const Slot> tops) {
    std::atomic<size_t> computed_elsewhere = 0;
    size_t computed = 0;
    std::vector<Slot> this_wave;
    std::vector<Slot> next_wave;
    for (size_t first = 0; first < tops.size(); first += tops_at_once) {
        std::span wave = tops.subspan(first, std::min(tops_at_once, tops.size() - first));
        while (!wave.empty() && wave.size() < wide_wave) {
            next_wave.clear();
            computed += job.blend < 1 ? propagate_wave<true>(job, wave, next_wave)
                                      : propagate_wave<false>(job, wave, next_wave);
            std::swap(this_wave, next_wave);
            wave = this_wave;
        }
        parallel_for(wave.size(), wide_wave / 2, [&](size_t begin, size_t end) {
            computed_elsewhere += propagate_subtrees_here(job, wave.subspan(begin, end - begin));
        });
    }
    return computed + computed_elsewhere;
}

HWY_FLATTEN Affine compose_world_here(const Affine& parent, const LocalPose& before, const LocalPose& now,
                                      float blend) {
    const NarrowFloats d;
    const auto in_every_lane = [](auto& value) { return [&value](size_t) { return &value; }; };
    LaneRow<NarrowFloats> world[3];
    LaneRow<NarrowFloats> pose[3];
    load_rows(d, in_every_lane(parent), world);
    load_rows(d, in_every_lane(now), pose);
    if (blend < 1) {
        LaneRow<NarrowFloats> earlier[3];
        load_rows(d, in_every_lane(before), earlier);
        blend_from(d, earlier, blend, pose);
    }
    apply_pose(d, pose, world);
    Affine result;
    store_rows(d, in_every_lane(result), world);
    return result;
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace keel {

HWY_EXPORT(propagate_subtrees_here);
HWY_EXPORT(compose_world_here);

size_t propagate_subtrees(const PropagationJob& job, std::span<const Slot> tops) {
    return HWY_DYNAMIC_DISPATCH(propagate_subtrees_here)(job, tops);
}

Affine compose_world(const Affine& parent, const LocalPose& before, const LocalPose& now, float blend) {
    return HWY_DYNAMIC_DISPATCH(compose_world_here)(parent, before, now, blend);
}

} // namespace keel
#endif
