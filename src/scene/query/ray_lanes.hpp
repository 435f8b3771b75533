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
using PackLanes = std::array<float, TriangleTree::pack_size>;

/// A distance that is not negative and a number, in one word that sorts by distance without a branch.
enum class Ranked : uint64_t {};

HWY_INLINE Ranked ranked(float steps, uint32_t number) {
    return Ranked{uint64_t{std::bit_cast<uint32_t>(steps)} << 32 | number};
}
HWY_INLINE float steps_of(Ranked value) {
    return std::bit_cast<float>(static_cast<uint32_t>(static_cast<uint64_t>(value) >> 32));
}
HWY_INLINE uint32_t number_of(Ranked value) {
    return static_cast<uint32_t>(value);
}

HWY_INLINE void put_in_order(Ranked& nearer, Ranked& farther) {
    const auto first = static_cast<uint64_t>(nearer), second = static_cast<uint64_t>(farther);
    const uint64_t least = first < second ? first : second;
    nearer = Ranked{least};
    farther = Ranked{first + second - least};
}

/// A SlabRay, spread across the lanes of a branch.
class SlabLanes {
public:
    HWY_INLINE SlabLanes(const SlabRay& ray, uint32_t layers)
        : enter_{Side(ray.enter[0]), Side(ray.enter[1]), Side(ray.enter[2])},
          leave_{Side(ray.leave[0]), Side(ray.leave[1]), Side(ray.leave[2])},
          layers_(hn::Set(Words(), layers)) {}

    /// A bit for each lane in one of the layers that the ray enters within `limit` steps, and where it does.
    HWY_INLINE uint32_t entered(const BoundsTree::Branch& branch, float limit, BranchLanes& entries) const {
        using namespace hn;
        const Floats d;
        uint64_t bits = 0;
        for (size_t lane = 0; lane < BoundsTree::width; lane += Lanes(d)) {
            const auto steps_to = [&](const Side& side) HWY_ATTR {
                const std::byte* planes = reinterpret_cast<const std::byte*>(&branch) + side.offset;
                return MulAdd(Load(d, reinterpret_cast<const float*>(planes) + lane), side.rate, side.start);
            };
            const auto unwanted = Eq(And(Load(Words(), &branch.layers[lane]), layers_), Zero(Words()));
            const auto last = IfThenElse(RebindMask(d, unwanted), Set(d, -1.0f), Set(d, limit));
            const auto enter = Max(Max(steps_to(enter_[0]), steps_to(enter_[1])), Max(steps_to(enter_[2]), Zero(d)));
            const auto leave = Min(Min(steps_to(leave_[0]), steps_to(leave_[1])), Min(steps_to(leave_[2]), last));
            StoreU(Abs(enter), d, &entries[lane]);
            bits |= bits_of(d, Le(enter, leave)) << lane;
        }
        return static_cast<uint32_t>(bits);
    }

private:
    using Floats = hn::CappedTag<float, BoundsTree::width>;
    using Words = hn::RebindToUnsigned<Floats>;

    struct Side {
        HWY_INLINE explicit Side(const SlabRay::Side& side)
            : rate(hn::Set(Floats(), side.rate)), start(hn::Set(Floats(), side.start)), offset(side.offset) {}

        hn::Vec<Floats> rate;
        hn::Vec<Floats> start;
        size_t offset;
    };

    Side enter_[3];
    Side leave_[3];
    hn::Vec<Words> layers_;
};

/// Returns the nearest of several entered lanes, and stacks the others with the next two on top.
/// Which is nearer cannot be foreseen, so no branch depends on it.
HWY_INLINE Ranked nearest_lane(const BoundsTree::Branch& branch, const BranchLanes& entries, uint32_t entered,
                               Ranked*& top) {
    const auto take_lane = [&]() HWY_ATTR {
        const int lane = std::countr_zero(entered);
        entered &= entered - 1;
        return ranked(entries[lane], branch.children[lane]);
    };
    Ranked first = take_lane();
    Ranked second = take_lane();
    put_in_order(first, second);
    if (entered != 0) {
        Ranked third = take_lane();
        put_in_order(first, third);
        put_in_order(second, third);
        while (entered != 0) {
            Ranked other = take_lane();
            put_in_order(first, other);
            put_in_order(second, other);
            put_in_order(third, other);
            *top++ = other;
        }
        *top++ = third;
    }
    *top++ = second;
    return first;
}

/// Calls `on_item(item, steps to its box)` for the boxes that the ray enters within `limit`, the nearer ones first.
/// `on_item` may lower the limit, and ends the walk by making it negative.
template <class OnItem>
HWY_INLINE void walk_along(const BoundsTree& tree, const SlabRay& ray, uint32_t layers, const float& limit,
                           OnItem&& on_item) {
    const BoundsTree::Branch* const branches = tree.branches().data();
    const SlabLanes slabs(ray, layers);
    std::array<Ranked, BoundsTree::max_depth * BoundsTree::width> stack;
    Ranked* top = stack.data();
    uint32_t child = 0;
    float entry = 0;
    const auto go_to = [&](Ranked next) HWY_ATTR {
        child = number_of(next);
        entry = steps_of(next);
    };
    const auto pop = [&]() HWY_ATTR {
        do {
            if (top == stack.data()) return false;
            go_to(*--top);
        } while (entry > limit);
        return true;
    };
    do {
        while ((child & BoundsTree::item_bit) == 0) {
            const BoundsTree::Branch& branch = branches[child];
            BranchLanes entries;
            const uint32_t entered = slabs.entered(branch, limit, entries);
            if (entered == 0) {
                if (!pop()) return;
            } else if ((entered & (entered - 1)) == 0) {
                child = branch.children[std::countr_zero(entered)];
                entry = entries[std::countr_zero(entered)];
            } else {
                go_to(nearest_lane(branch, entries, entered, top));
            }
        }
        on_item(child & ~BoundsTree::item_bit, entry);
    } while (pop());
}

/// A corner of each of some triangles as the ray sees it: across from its line, and how many steps along.
struct SeenCorners {
    hn::Vec<WideFloats> x, y, steps;
};

HWY_INLINE SeenCorners see_corners(const std::array<PackLanes, 3>& local, size_t lane, const Affine& world,
                                   const RayFrame& ray) {
    using namespace hn;
    const WideFloats d;
    const auto from_origin = [&](int axis) HWY_ATTR {
        const vec4& row = world.rows[axis];
        const auto turned =
            MulAdd(Load(d, &local[0][lane]), Set(d, row.x),
                   MulAdd(Load(d, &local[1][lane]), Set(d, row.y), Mul(Load(d, &local[2][lane]), Set(d, row.z))));
        return Sub(Add(turned, Set(d, row.w)), Set(d, ray.origin[axis]));
    };
    const auto [first, second, along] = ray.axes;
    const auto steps = Mul(from_origin(along), Set(d, ray.step[along]));
    return {NegMulAdd(steps, Set(d, ray.step[first]), from_origin(first)),
            NegMulAdd(steps, Set(d, ray.step[second]), from_origin(second)), steps};
}

/// A bit for each of a pack's first `count` triangles that the ray passes through within `limit` steps, and where.
///
/// This is the test of Woop, Benthin and Wald, "Watertight ray/triangle intersection" (2013). The vertices go into the
/// world and not the ray into the mesh, so no inverse is needed, and meshes that meet exactly leave no crack either.
HWY_INLINE uint32_t lanes_crossed(const TriangleTree::Pack& pack, size_t count, const Affine& world,
                                  const RayFrame& ray, float limit, PackLanes& crossings) {
    using namespace hn;
    using Floats = Vec<WideFloats>;
    const WideFloats d;
    const auto least = [](Floats a, Floats b, Floats c) HWY_ATTR { return Min(Min(a, b), c); };
    const auto most = [](Floats a, Floats b, Floats c) HWY_ATTR { return Max(Max(a, b), c); };
    // Rounding can make two products equal but never reverses their order, so no triangle is lost.
    const auto turn = [](const SeenCorners& from, const SeenCorners& to)
                          HWY_ATTR { return Sub(Mul(from.x, to.y), Mul(from.y, to.x)); };
    uint64_t crossed = 0;

    for (size_t lane = 0; lane < count; lane += Lanes(d)) {
        const SeenCorners a = see_corners(pack.corners[0], lane, world, ray);
        const SeenCorners b = see_corners(pack.corners[1], lane, world, ray);
        const SeenCorners c = see_corners(pack.corners[2], lane, world, ray);
        const Floats a_share = turn(b, c), b_share = turn(c, a), c_share = turn(a, b);
        const Floats steps = Div(MulAdd(a_share, a.steps, MulAdd(b_share, b.steps, Mul(c_share, c.steps))),
                                 Add(Add(a_share, b_share), c_share));
        const Floats inside = Max(least(a_share, b_share, c_share), Neg(most(a_share, b_share, c_share)));
        // Equal products would also let in a triangle that is seen edge on, however far to the side.
        const Floats around =
            Min(Min(most(a.x, b.x, c.x), most(a.y, b.y, c.y)), Neg(Max(least(a.x, b.x, c.x), least(a.y, b.y, c.y))));
        StoreU(Abs(steps), d, &crossings[lane]);
        crossed |= bits_of(d, And(Ge(least(inside, around, steps), Zero(d)), Le(steps, Set(d, limit)))) << lane;
    }
    return static_cast<uint32_t>(crossed) & ((1u << count) - 1);
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
