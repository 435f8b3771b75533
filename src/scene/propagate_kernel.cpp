// Propagation runs in waves: a group of nodes is computed side by side, one to a lane, and their children make up the
// next wave. It needs no sorted order, so changing the hierarchy costs it nothing, and its time follows what moved.
#include "scene/propagate_kernel.hpp"

#include <keel/core/parallel.hpp>

#include <atomic>
#include <cstddef>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "scene/propagate_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include "core/transpose_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

static_assert(sizeof(LocalPose) == 48 && sizeof(NodeRecord) == 64 && offsetof(quat, w) == 12);

/// How many subtrees advance together: enough to fill the lanes, few enough that a wave finds its parents in cache.
constexpr size_t tops_at_once = 64;
/// A wave this wide is shared between threads.
constexpr size_t wide_wave = 2048;

template <class T>
HWY_INLINE auto* row_in(T& value, size_t row) {
    return reinterpret_cast<std::conditional_t<std::is_const_v<T>, const float, float>*>(&value) + 4 * row;
}

/// Calls `emit(row, x, y, z, w)` for each row of `parent * translation * rotation * scale`. Returns the nodes' reach.
template <bool Blending, class D, class Before, class Now, class Parent, class Emit>
HWY_INLINE hn::Vec<D> compose(D d, const Before& before, const Now& now, const Parent& parent, float blend,
                              const Emit& emit) {
    using namespace hn;
    using V = Vec<D>;
    V qx, qy, qz, qw, px, py, pz, reach, sx, sy, sz, unused;
    load_rows(d, [&](size_t lane) { return row_in(now(lane), 0); }, qx, qy, qz, qw);
    load_rows(d, [&](size_t lane) { return row_in(now(lane), 1); }, px, py, pz, reach);
    load_rows(d, [&](size_t lane) { return row_in(now(lane), 2); }, sx, sy, sz, unused);

    const V one = Set(d, 1.0f);
    V two = Set(d, 2.0f);
    if constexpr (Blending) {
        const V share = Set(d, blend);
        V x, y, z, w;
        load_rows(d, [&](size_t lane) { return row_in(before(lane), 1); }, x, y, z, w);
        px = MulAdd(Sub(px, x), share, x);
        py = MulAdd(Sub(py, y), share, y);
        pz = MulAdd(Sub(pz, z), share, z);
        load_rows(d, [&](size_t lane) { return row_in(before(lane), 2); }, x, y, z, w);
        sx = MulAdd(Sub(sx, x), share, x);
        sy = MulAdd(Sub(sy, y), share, y);
        sz = MulAdd(Sub(sz, z), share, z);
        load_rows(d, [&](size_t lane) { return row_in(before(lane), 0); }, x, y, z, w);
        // q and -q are one rotation: taking the nearer goes the short way round.
        const V rest = CopySign(Sub(one, share), MulAdd(qx, x, MulAdd(qy, y, MulAdd(qz, z, Mul(qw, w)))));
        qx = MulAdd(qx, share, Mul(x, rest));
        qy = MulAdd(qy, share, Mul(y, rest));
        qz = MulAdd(qz, share, Mul(z, rest));
        qw = MulAdd(qw, share, Mul(w, rest));
        two = Div(two, MulAdd(qx, qx, MulAdd(qy, qy, MulAdd(qz, qz, Mul(qw, qw)))));
    }

    const V x2 = Mul(qx, two), y2 = Mul(qy, two), z2 = Mul(qz, two);
    const V wx = Mul(qw, x2), wy = Mul(qw, y2), wz = Mul(qw, z2);
    const V one_less_zz = NegMulAdd(qz, z2, one);
    const V m00 = Mul(NegMulAdd(qy, y2, one_less_zz), sx);
    const V m10 = Mul(MulAdd(qx, y2, wz), sx);
    const V m20 = Mul(MulSub(qx, z2, wy), sx);
    const V m01 = Mul(MulSub(qx, y2, wz), sy);
    const V m11 = Mul(NegMulAdd(qx, x2, one_less_zz), sy);
    const V m21 = Mul(MulAdd(qy, z2, wx), sy);
    const V m02 = Mul(MulAdd(qx, z2, wy), sz);
    const V m12 = Mul(MulSub(qy, z2, wx), sz);
    const V m22 = Mul(NegMulAdd(qx, x2, NegMulAdd(qy, y2, one)), sz);

    for (size_t row = 0; row < 3; ++row) {
        V x, y, z, w;
        load_rows(d, [&](size_t lane) { return row_in(parent(lane), row); }, x, y, z, w);
        emit(row, MulAdd(x, m00, MulAdd(y, m10, Mul(z, m20))), MulAdd(x, m01, MulAdd(y, m11, Mul(z, m21))),
             MulAdd(x, m02, MulAdd(y, m12, Mul(z, m22))), Add(MulAdd(x, px, MulAdd(y, py, Mul(z, pz))), w));
    }
    return reach;
}

/// Computes as many nodes as there are lanes. Past `count`, the last is computed again.
template <bool Blending, class D>
HWY_NOINLINE HWY_FLATTEN void propagate_group(D d, const PropagationJob& job, const Slot* slots, size_t count) {
    using V = hn::Vec<D>;
    constexpr size_t lanes = hn::MaxLanes(D());
    const LocalPose* now[lanes];
    const LocalPose* before[lanes];
    const Affine* parents[lanes];
    Affine* worlds[lanes];
    WorldSphere* spheres[lanes];
    for (size_t lane = 0; lane < lanes; ++lane) {
        const Slot slot = slots[std::min(lane, count - 1)];
        const NodeRecord& record = job.records[slot];
        now[lane] = &record.local;
        if constexpr (Blending) before[lane] = &job.moves->pose_to_blend_from(record);
        parents[lane] = job.worlds + record.local.parent;
        worlds[lane] = job.worlds + slot;
        spheres[lane] = job.spheres + slot;
    }

    V center_x = hn::Zero(d), center_y = center_x, center_z = center_x;
    // No direction is stretched by more than the root of the summed squares, shear or not.
    V squares = hn::Zero(d);
    const V reach = compose<Blending>(
        d, [&](size_t lane) -> auto& { return *before[lane]; }, [&](size_t lane) -> auto& { return *now[lane]; },
        [&](size_t lane) -> auto& { return *parents[lane]; }, job.blend,
        [&](size_t row, V x, V y, V z, V w) HWY_ATTR {
            store_rows(d, [&](size_t lane) { return row_in(*worlds[lane], row); }, x, y, z, w);
            squares = hn::MulAdd(x, x, hn::MulAdd(y, y, hn::MulAdd(z, z, squares)));
            (row == 0 ? center_x : row == 1 ? center_y : center_z) = w;
        });
    const V radius =
        hn::IfThenElse(hn::Lt(reach, hn::Zero(d)), hn::Set(d, WorldSphere().radius), hn::Mul(reach, hn::Sqrt(squares)));
    store_rows(d, [&](size_t lane) { return row_in(*spheres[lane], 0); }, center_x, center_y, center_z, radius);
}

template <bool Blending>
void propagate_wave(const PropagationJob& job, std::span<const Slot> wave, std::vector<Slot>& children) {
    constexpr size_t lanes = hn::MaxLanes(WideFloats());
    for (size_t first = 0; first < wave.size(); first += lanes) {
        const std::span group = wave.subspan(first, std::min(lanes, wave.size() - first));
        for (const Slot slot : group) {
            for (Slot child = job.records[slot].first_child; child != no_slot;
                 child = job.records[child].next_sibling) {
                children.push_back(child);
            }
        }
        if (group.size() <= hn::MaxLanes(NarrowFloats())) {
            propagate_group<Blending>(NarrowFloats(), job, group.data(), group.size());
        } else {
            propagate_group<Blending>(WideFloats(), job, group.data(), group.size());
        }
    }
}

size_t propagate_subtrees_here(const PropagationJob& job, std::span<const Slot> tops) {
    std::atomic<size_t> computed_elsewhere = 0;
    size_t computed = 0;
    std::vector<Slot> parents;
    std::vector<Slot> children;
    parents.reserve(4 * tops_at_once);
    children.reserve(4 * tops_at_once);
    for (size_t first = 0; first < tops.size(); first += tops_at_once) {
        std::span wave = tops.subspan(first, std::min(tops_at_once, tops.size() - first));
        while (!wave.empty() && wave.size() < wide_wave) {
            children.clear();
            job.blend < 1 ? propagate_wave<true>(job, wave, children) : propagate_wave<false>(job, wave, children);
            computed += wave.size();
            std::swap(parents, children);
            wave = parents;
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
    using V = hn::Vec<NarrowFloats>;
    Affine world;
    const auto emit = [&](size_t row, V x, V y, V z, V w) HWY_ATTR {
        world.rows[row] = {hn::GetLane(x), hn::GetLane(y), hn::GetLane(z), hn::GetLane(w)};
    };
    const auto in_every_lane = [](const auto& value) { return [&value](size_t) -> auto& { return value; }; };
    if (blend < 1) {
        compose<true>(d, in_every_lane(before), in_every_lane(now), in_every_lane(parent), blend, emit);
    } else {
        compose<false>(d, in_every_lane(before), in_every_lane(now), in_every_lane(parent), blend, emit);
    }
    return world;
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
