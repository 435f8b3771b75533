// A ray against the eight boxes of a branch, and against a pack of triangles.
// Highway includes this once for each instruction set, hence the guard that toggles.
#if defined(KEEL_RAY_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef KEEL_RAY_LANES
#undef KEEL_RAY_LANES
#else
#define KEEL_RAY_LANES
#endif

#include "core/transpose_lanes.hpp"
#include "scene/query/ray_frame.hpp"

#include <bit>

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

using BranchLanes = std::array<float, BoundsTree::width>;

/// A bit for each lane in one of `layers` that the ray enters within `limit` steps, and where it does.
HWY_INLINE uint32_t lanes_entered(const BoundsTree::Branch& branch, const SlabRay& ray, uint32_t layers, float limit,
                                  BranchLanes& entries) {
    const hn::CappedTag<float, BoundsTree::width> d;
    const hn::RebindToUnsigned<decltype(d)> du;
    uint64_t entered = 0;
    for (size_t lane = 0; lane < BoundsTree::width; lane += hn::Lanes(d)) {
        const auto enter_along = [&](int axis) HWY_ATTR {
            const auto sides = hn::Load(d, &(ray.runs_backward[axis] ? branch.max : branch.min)[axis][lane]);
            return hn::Mul(hn::Sub(sides, hn::Set(d, ray.enter_origin[axis])), hn::Set(d, ray.enter_rate[axis]));
        };
        const auto leave_along = [&](int axis) HWY_ATTR {
            const auto sides = hn::Load(d, &(ray.runs_backward[axis] ? branch.min : branch.max)[axis][lane]);
            return hn::Mul(hn::Sub(sides, hn::Set(d, ray.leave_origin[axis])), hn::Set(d, ray.leave_rate[axis]));
        };
        const auto enter = hn::Max(hn::Max(enter_along(0), enter_along(1)), hn::Max(enter_along(2), hn::Zero(d)));
        const auto leave = hn::Min(hn::Min(leave_along(0), leave_along(1)), hn::Min(leave_along(2), hn::Set(d, limit)));
        const auto wanted = hn::Ne(hn::And(hn::Load(du, &branch.layers[lane]), hn::Set(du, layers)), hn::Zero(du));
        hn::StoreU(enter, d, &entries[lane]);
        entered |= bits_of(d, hn::And(hn::Le(enter, leave), hn::RebindMask(d, wanted))) << lane;
    }
    return static_cast<uint32_t>(entered);
}

/// Calls `on_item(item, steps to its box)` for the boxes that the ray enters within `limit`, the nearer ones first.
/// `on_item` may lower the limit, and ends the walk by making it negative.
template <class OnItem>
HWY_INLINE void walk_along(const BoundsTree& tree, const SlabRay& ray, uint32_t layers, const float& limit,
                           OnItem&& on_item) {
    struct Waiting {
        uint32_t child;
        float entry;
    };
    const BoundsTree::Branch* const branches = tree.branches().data();
    std::array<Waiting, BoundsTree::max_depth * BoundsTree::width> stack;
    Waiting* top = stack.data();
    Waiting next{0, 0};
    for (;;) {
        if (next.child & BoundsTree::item_bit) {
            on_item(next.child & ~BoundsTree::item_bit, next.entry);
        } else {
            const BoundsTree::Branch& branch = branches[next.child];
            BranchLanes entries;
            uint32_t entered = lanes_entered(branch, ray, layers, limit, entries);
            const auto take_lane = [&] {
                const int lane = std::countr_zero(entered);
                entered &= entered - 1;
                return Waiting{branch.children[lane], entries[lane]};
            };
            if (entered != 0) {
                next = take_lane();
                for (Waiting* const first = top; entered != 0;) {
                    Waiting other = take_lane();
                    if (other.entry < next.entry) std::swap(other, next);
                    Waiting* place = top++;
                    for (; place != first && place[-1].entry < other.entry; --place) *place = place[-1];
                    *place = other;
                }
                continue;
            }
        }
        do {
            if (top == stack.data()) return;
            next = *--top;
        } while (next.entry > limit);
    }
}

/// Calls `on_crossing(lane, steps)` for each triangle of the pack that the ray's line passes through.
///
/// This is the test of Woop, Benthin and Wald, "Watertight ray/triangle intersection" (2013). The vertices go into the
/// world and not the ray into the mesh, so no inverse is needed, and meshes that meet exactly leave no crack either.
template <class OnCrossing>
HWY_INLINE void cross_pack(const TriangleTree::Pack& pack, size_t count, const Affine& world, const RayFrame& ray,
                           OnCrossing&& on_crossing) {
    const WideFloats d;
    using Floats = hn::Vec<WideFloats>;
    HWY_ALIGN float seen[3][3][TriangleTree::pack_size];
    const float heading = ray.step[ray.axes[2]];
    uint64_t candidates = 0;
    for (size_t lane = 0; lane < count; lane += hn::Lanes(d)) {
        Floats across[3][2];
        unrolled<3>([&](size_t corner) HWY_ATTR {
            const auto local = [&](int axis) HWY_ATTR { return hn::Load(d, &pack.corners[corner][axis][lane]); };
            const auto from_origin = [&](int axis) HWY_ATTR {
                const vec4& row = world.rows[axis];
                const Floats turned =
                    hn::MulAdd(local(0), hn::Set(d, row.x),
                               hn::MulAdd(local(1), hn::Set(d, row.y), hn::Mul(local(2), hn::Set(d, row.z))));
                return hn::Sub(hn::Add(turned, hn::Set(d, row.w)), hn::Set(d, ray.origin[axis]));
            };
            const Floats steps = hn::Mul(from_origin(ray.axes[2]), hn::Set(d, heading));
            hn::Store(steps, d, &seen[corner][2][lane]);
            unrolled<2>([&](size_t side) HWY_ATTR {
                across[corner][side] =
                    hn::NegMulAdd(steps, hn::Set(d, ray.step[ray.axes[side]]), from_origin(ray.axes[side]));
                hn::Store(across[corner][side], d, &seen[corner][side][lane]);
            });
        });
        // Rounding can make two products equal but never reverses their order, so this loses no triangle.
        const auto turn = [&](size_t from, size_t to) HWY_ATTR {
            return hn::Sub(hn::Mul(across[from][0], across[to][1]), hn::Mul(across[from][1], across[to][0]));
        };
        const Floats a = turn(1, 2), b = turn(2, 0), c = turn(0, 1);
        const auto outside =
            hn::And(hn::Lt(hn::Min(hn::Min(a, b), c), hn::Zero(d)), hn::Gt(hn::Max(hn::Max(a, b), c), hn::Zero(d)));
        candidates |= bits_of(d, hn::Not(outside)) << lane;
    }
    for (candidates &= (uint64_t{1} << count) - 1; candidates != 0; candidates &= candidates - 1) {
        const int lane = std::countr_zero(candidates);
        // In doubles the products are exact.
        const auto turn = [&](size_t from, size_t to) {
            return double{seen[from][0][lane]} * seen[to][1][lane] - double{seen[from][1][lane]} * seen[to][0][lane];
        };
        const double a = turn(1, 2), b = turn(2, 0), c = turn(0, 1);
        const double area = a + b + c;
        if (area == 0) continue;
        if (std::min(std::min(a, b), c) * std::max(std::max(a, b), c) < 0) continue;
        on_crossing(lane,
                    static_cast<float>((a * seen[0][2][lane] + b * seen[1][2][lane] + c * seen[2][2][lane]) / area));
    }
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
