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

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include "scene/pose_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

/// How many subtrees advance together: enough to fetch ahead, few enough that a wave finds its parents in cache.
constexpr size_t tops_at_once = 1024;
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

/// Where each lane's entry is in an array by slot. Scaling the slots as a vector saves a multiplication for each lane.
template <class T, class Slots>
class LaneEntries {
public:
    HWY_INLINE LaneEntries(Slots d, T* array, hn::Vec<Slots> slots) : floats_(reinterpret_cast<Float*>(array)) {
        hn::Store(hn::Mul(slots, hn::Set(d, uint32_t{sizeof(T) / sizeof(float)})), d, offsets_);
    }
    T* operator()(size_t lane) const {
        // A real load is cheaper than the lane extraction that the compiler would make of it.
        const volatile uint32_t& offset = offsets_[lane];
        return reinterpret_cast<T*>(floats_ + offset);
    }

private:
    using Float = std::conditional_t<std::is_const_v<T>, const float, float>;

    HWY_ALIGN uint32_t offsets_[hn::MaxLanes(Slots())];
    Float* floats_;
};

template <size_t Count, class T>
HWY_INLINE void prefetch_entries(const T* first) {
    constexpr size_t cache_line = 64;
    HWY_UNROLL(16)
    for (size_t byte = 0; byte < Count * sizeof(T); byte += cache_line)
        hwy::Prefetch(reinterpret_cast<const char*>(first) + byte);
}

template <class D, class Slots>
HWY_INLINE void load_parents(D d, const Affine* worlds, Slots parents, LaneRow<D> (&world)[3]) {
    const hn::RebindToUnsigned<D> du;
    if (!hn::AllTrue(du, hn::Eq(parents, hn::Set(du, root_slot))))
        return load_rows(d, LaneEntries(du, worlds, parents), world);
    const auto zero = hn::Zero(d), one = hn::Set(d, 1.0f);
    world[0] = {one, zero, zero, zero};
    world[1] = {zero, one, zero, zero};
    world[2] = {zero, zero, one, zero};
}

struct SlotRange {
    size_t begin = 0;
    size_t end = 0;
};

/// The slots that the subtrees from `wave[first]` on are likely to fill, if they were made one after another.
SlotRange likely_slots(std::span<const Slot> wave, size_t first, size_t count) {
    constexpr size_t largest_likely_subtree = 128;
    if (first + count >= wave.size()) return {};
    const SlotRange range{wave[first], wave[first + count]};
    return range.end - range.begin <= count * largest_likely_subtree ? range : SlotRange();
}

/// Returns how many nodes it computed. Spare lanes repeat the last node.
/// For each node it computes, it fetches one slot of `upcoming`, which the processor would not foresee: the lanes visit
/// a run of slots several times over, in strides.
template <bool Blending, class D>
HWY_NOINLINE HWY_FLATTEN size_t propagate_group(D d, const PropagationJob& job, std::span<const Slot> group,
                                                SlotRange upcoming, std::vector<Slot>& next_wave) {
    constexpr size_t lanes = hn::MaxLanes(D());
    const hn::RebindToUnsigned<D> du;
    Slot padded[lanes];
    if (group.size() < lanes) std::fill(std::ranges::copy(group, padded).out, std::end(padded), group.back());
    auto slots = hn::LoadU(du, group.size() < lanes ? padded : group.data());

    LaneRow<D> world[3];
    for (size_t levels = 1;; ++levels) {
        if (upcoming.begin + lanes <= upcoming.end) {
            prefetch_entries<lanes>(job.records + upcoming.begin);
            prefetch_entries<lanes>(job.worlds + upcoming.begin);
            prefetch_entries<lanes>(job.spheres + upcoming.begin);
            upcoming.begin += lanes;
        }
        const LaneEntries records(du, job.records, slots);
        LaneRow<D> record[4];
        load_rows(d, records, record);
        if constexpr (Blending) {
            LaneRow<D> before[3];
            load_rows(d, [&](size_t lane) { return &job.moves->pose_to_blend_from(*records(lane)); }, before);
            blend_from(d, before, job.blend, record);
        }
        if (levels == 1) load_parents(d, job.worlds, hn::BitCast(du, record[scale_row].w), world);
        apply_pose(d, record, world);
        store_rows(d, LaneEntries(du, job.worlds, slots), world);
        store_rows(d, LaneEntries(du, job.spheres, slots), {sphere_of(d, world, record[position_row].w)});

        const auto children = hn::BitCast(du, record[links_row].z);
        const auto siblings = hn::BitCast(du, record[links_row].w);
        if (levels > 1 && !hn::AllTrue(du, hn::Eq(siblings, hn::Zero(du)))) {
            queue_sibling_runs(du, siblings, group.size(), job.records, next_wave);
        }
        const auto childless = hn::Eq(children, hn::Zero(du));
        if (!hn::AllFalse(du, childless)) {
            if (!hn::AllTrue(du, childless)) queue_sibling_runs(du, children, group.size(), job.records, next_wave);
            return levels * group.size();
        }
        slots = children;
    }
}

template <bool Blending>
size_t propagate_wave(const PropagationJob& job, std::span<const Slot> wave, std::vector<Slot>& next_wave) {
    constexpr size_t lanes = hn::MaxLanes(WideFloats());
    size_t computed = 0;
    for (size_t first = 0; first < wave.size(); first += lanes) {
        const std::span group = wave.subspan(first, std::min(lanes, wave.size() - first));
        const SlotRange upcoming = likely_slots(wave, first + 2 * lanes, lanes);
        if (group.size() <= hn::MaxLanes(NarrowFloats())) {
            computed += propagate_group<Blending>(NarrowFloats(), job, group, upcoming, next_wave);
            continue;
        }
        computed += propagate_group<Blending>(WideFloats(), job, group, upcoming, next_wave);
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
