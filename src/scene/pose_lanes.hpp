// The arithmetic of poses, one node to a lane. Reading one node and updating all of them both come here.
// Highway includes this once for each instruction set, hence the guard that toggles.
#if defined(KEEL_POSE_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef KEEL_POSE_LANES
#undef KEEL_POSE_LANES
#else
#define KEEL_POSE_LANES
#endif

#include "core/transpose_lanes.hpp"
#include "scene/propagate_kernel.hpp"

#include <cstddef>

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

// The rows of a NodeRecord, of which the first three are a LocalPose.
inline constexpr size_t rotation_row = 0;
inline constexpr size_t position_row = 1;
inline constexpr size_t scale_row = 2;
inline constexpr size_t links_row = 3;
static_assert(offsetof(quat, w) == 12 && offsetof(LocalPose, reach) == 28 && offsetof(LocalPose, scale) == 32);
static_assert(offsetof(NodeRecord, first_child) == 56 && offsetof(NodeRecord, next_sibling) == 60);

template <class D>
HWY_INLINE hn::Vec<D> dot_rows(const LaneRow<D>& a, const LaneRow<D>& b) {
    return hn::MulAdd(a.x, b.x, hn::MulAdd(a.y, b.y, hn::MulAdd(a.z, b.z, hn::Mul(a.w, b.w))));
}

/// Takes `pose` back toward `before`, leaving it `blend` of the way from there.
template <class D>
HWY_INLINE void blend_from(D d, const LaneRow<D>* before, float blend, LaneRow<D>* pose) {
    using namespace hn;
    const auto share = Set(d, blend);
    unrolled<2>([&](size_t index) HWY_ATTR {
        const LaneRow<D>& from = before[position_row + index];
        LaneRow<D>& to = pose[position_row + index];
        to = {MulAdd(Sub(to.x, from.x), share, from.x), MulAdd(Sub(to.y, from.y), share, from.y),
              MulAdd(Sub(to.z, from.z), share, from.z), to.w};
    });
    const LaneRow<D>& from = before[rotation_row];
    LaneRow<D>& to = pose[rotation_row];
    // The two are weighed as if of unit length. Of q and -q, which are one rotation, the nearer is the short way round.
    const auto to_weight = Div(share, Sqrt(dot_rows(to, to)));
    const auto from_weight = CopySign(Div(Set(d, 1 - blend), Sqrt(dot_rows(from, from))), dot_rows(from, to));
    to = {MulAdd(to.x, to_weight, Mul(from.x, from_weight)), MulAdd(to.y, to_weight, Mul(from.y, from_weight)),
          MulAdd(to.z, to_weight, Mul(from.z, from_weight)), MulAdd(to.w, to_weight, Mul(from.w, from_weight))};
}

/// Turns a parent's matrix into its child's: `world * translation * rotation * scale`.
template <class D>
HWY_INLINE void apply_pose(D d, const LaneRow<D>* pose, LaneRow<D> (&world)[3]) {
    using namespace hn;
    using V = Vec<D>;
    const LaneRow<D>& q = pose[rotation_row];
    const LaneRow<D>& position = pose[position_row];
    const LaneRow<D>& scale = pose[scale_row];

    const V one = Set(d, 1.0f);
    const V two = Div(Set(d, 2.0f), dot_rows(q, q));
    const V x2 = Mul(q.x, two), y2 = Mul(q.y, two), z2 = Mul(q.z, two);
    const V wx = Mul(q.w, x2), wy = Mul(q.w, y2), wz = Mul(q.w, z2);
    const V one_less_zz = NegMulAdd(q.z, z2, one);
    const V m00 = Mul(NegMulAdd(q.y, y2, one_less_zz), scale.x);
    const V m10 = Mul(MulAdd(q.x, y2, wz), scale.x);
    const V m20 = Mul(MulSub(q.x, z2, wy), scale.x);
    const V m01 = Mul(MulSub(q.x, y2, wz), scale.y);
    const V m11 = Mul(NegMulAdd(q.x, x2, one_less_zz), scale.y);
    const V m21 = Mul(MulAdd(q.y, z2, wx), scale.y);
    const V m02 = Mul(MulAdd(q.x, z2, wy), scale.z);
    const V m12 = Mul(MulSub(q.y, z2, wx), scale.z);
    const V m22 = Mul(NegMulAdd(q.x, x2, NegMulAdd(q.y, y2, one)), scale.z);

    unrolled<3>([&](size_t row) HWY_ATTR {
        const LaneRow<D> parent = world[row];
        const auto times = [&parent](V x, V y, V z)
                               HWY_ATTR { return MulAdd(parent.x, x, MulAdd(parent.y, y, Mul(parent.z, z))); };
        world[row] = {times(m00, m10, m20), times(m01, m11, m21), times(m02, m12, m22),
                      Add(times(position.x, position.y, position.z), parent.w)};
    });
}

/// As the row of a WorldSphere.
template <class D>
HWY_INLINE LaneRow<D> sphere_of(D d, const LaneRow<D> (&world)[3], hn::Vec<D> reach) {
    using namespace hn;
    // No direction is stretched by more than the root of the summed squares, shear or not.
    auto squares = Zero(d);
    unrolled<3>([&](size_t index) HWY_ATTR {
        const LaneRow<D>& row = world[index];
        squares = Add(squares, MulAdd(row.x, row.x, MulAdd(row.y, row.y, Mul(row.z, row.z))));
    });
    const auto radius = IfThenElse(Lt(reach, Zero(d)), Set(d, WorldSphere().radius), Mul(reach, Sqrt(squares)));
    return {world[0].w, world[1].w, world[2].w, radius};
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
