#include "visibility/tree_frustum_kernel.hpp"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "visibility/tree_frustum_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "core/transpose_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

/// A bit for each child of a branch.
struct BranchSides {
    uint32_t touching = 0;
    uint32_t inside = 0;
    uint32_t items = 0;
};

HWY_INLINE BranchSides classify_branch(const BoundsTree::Branch& branch, const std::array<Plane, 6>& planes) {
    using namespace hn;
    const CappedTag<float, BoundsTree::width> d;
    const RebindToUnsigned<decltype(d)> du;
    BranchSides sides;
    for (size_t first = 0; first < BoundsTree::width; first += Lanes(d)) {
        Vec<decltype(d)> middle[3], half[3];
        unrolled<3>([&](size_t axis) HWY_ATTR {
            const auto low = Mul(Load(d, &branch.min[axis][first]), Set(d, 0.5f));
            middle[axis] = MulAdd(Load(d, &branch.max[axis][first]), Set(d, 0.5f), low);
            half[axis] = MulSub(Load(d, &branch.max[axis][first]), Set(d, 0.5f), low);
        });
        auto deepest = Inf(d), shallowest = Inf(d);
        for (const Plane& plane : planes) {
            auto depth = Set(d, plane.offset), reach = Zero(d);
            unrolled<3>([&](size_t axis) HWY_ATTR {
                const auto normal = Set(d, plane.normal[static_cast<int>(axis)]);
                depth = MulAdd(middle[axis], normal, depth);
                reach = MulAdd(half[axis], Abs(normal), reach);
            });
            deepest = Min(deepest, Add(depth, reach));
            shallowest = Min(shallowest, Sub(depth, reach));
        }
        const auto used = RebindMask(d, Ne(Load(du, &branch.layers[first]), Zero(du)));
        sides.touching |= static_cast<uint32_t>(bits_of(d, AndNot(Lt(deepest, Zero(d)), used)) << first);
        sides.inside |= static_cast<uint32_t>(bits_of(d, And(Ge(shallowest, Zero(d)), used)) << first);
        const auto is_item = TestBit(Load(du, &branch.children[first]), Set(du, BoundsTree::item_bit));
        sides.items |= static_cast<uint32_t>(bits_of(du, is_item) << first);
    }
    return sides;
}

// Breadth first, so that each branch is fetched long before it is needed.
HWY_FLATTEN size_t walk_frustum_here(const BoundsTree& tree, const Frustum& frustum, std::vector<Found>* found) {
    const std::span branches = tree.branches();
    const std::array planes = frustum.planes;
    std::vector<uint32_t> queue{0};
    queue.reserve(1024);
    size_t count = 0;
    for (size_t next = 0; next < queue.size(); ++next) {
        const BoundsTree::Branch& branch = branches[queue[next]];
        const auto [touching, inside, items] = classify_branch(branch, planes);
        count += std::popcount(touching & items);
        for (uint32_t lanes = found ? touching & items : 0; lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            found->push_back((branch.children[lane] & ~BoundsTree::item_bit) + (~inside >> lane & 1) * doubtful);
        }
        const uint32_t counted = found ? 0 : inside & ~items;
        for (uint32_t lanes = counted; lanes != 0; lanes &= lanes - 1) {
            count += tree.item_count(branch.children[std::countr_zero(lanes)]);
        }
        for (uint32_t lanes = touching & ~items & ~counted; lanes != 0; lanes &= lanes - 1) {
            queue.push_back(branch.children[std::countr_zero(lanes)]);
            branches[queue.back()].prefetch();
        }
    }
    return count;
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace keel {

HWY_EXPORT(walk_frustum_here);

size_t walk_frustum(const BoundsTree& tree, const Frustum& frustum, std::vector<Found>* found) {
    return HWY_DYNAMIC_DISPATCH(walk_frustum_here)(tree, frustum, found);
}

} // namespace keel
#endif
