// Top-down building with binned surface area splits (Wald, "On fast construction of SAH-based bounding volume
// hierarchies", 2007). Size is a fourth axis to split along, which parts large boxes from the small ones among them.
// Four lanes are all it needs, so it is compiled for the baseline instruction set alone.
#include "math/bounds_tree_plan.hpp"

#include <keel/core/parallel.hpp>

#include <hwy/highway.h>

#include <atomic>
#include <bit>

namespace keel {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Entry = BoundsTree::Entry;

constexpr size_t width = BoundsTree::width;
constexpr size_t split_axes = 4;
constexpr size_t most_bins = 16;
constexpr uint32_t fewest_samples = 512;
constexpr size_t fewest_entries_to_share = 4096;
constexpr float endless = std::numeric_limits<float>::infinity();

/// A value for each of x, y, z and size.
struct alignas(16) Quad {
    std::array<float, split_axes> values;
};

/// Applies `operation(vectors...)` across the lanes of some quads.
template <class Operation, class... Quads>
HWY_INLINE Quad across(Operation operation, const Quads&... quads) {
    const hn::CappedTag<float, split_axes> d;
    Quad result;
    for (size_t lane = 0; lane < split_axes; lane += hn::Lanes(d)) {
        hn::Store(operation(hn::Load(d, &quads.values[lane])...), d, &result.values[lane]);
    }
    return result;
}

struct Extent {
    Quad low{endless, endless, endless, endless};
    Quad high{-endless, -endless, -endless, -endless};

    void include(const Extent& other) {
        low = across([](auto a, auto b) { return hn::Min(a, b); }, low, other.low);
        high = across([](auto a, auto b) { return hn::Max(a, b); }, high, other.high);
    }
    Quad size() const {
        return across([](auto a, auto b) { return hn::Sub(a, b); }, high, low);
    }
    float area() const {
        const Quad sides = size();
        return half_area(sides.values[0], sides.values[1], sides.values[2]);
    }
    /// Of one entry, where it lies along each axis.
    Quad key() const {
        return across([](auto a, auto b) { return hn::Add(a, b); }, low, high);
    }
};

/// A run of the order, which will be one lane.
struct Group {
    uint32_t begin = 0;
    uint32_t count = 0;
    uint32_t largest = 0; ///< Where its largest entry is.
    float area = 0;
    Extent keys;
};

/// The entries whose key on `axis` falls in a bin before `bin` go first.
struct Split {
    float cost = endless;
    size_t axis = 0;
    size_t bin = 0;
};

class Binning {
public:
    explicit Binning(const Group& group)
        : count(std::min<size_t>(most_bins, 4 + group.count / 8)), low_(group.keys.low) {
        constexpr float narrowest = 1e-30f;
        const Quad spread = group.keys.size();
        for (size_t axis = 0; axis < split_axes; ++axis) {
            const float length = spread.values[axis];
            scale_.values[axis] = length > narrowest ? (static_cast<float>(count) - 0.01f) / length : 0;
        }
    }

    Quad bins_of(const Extent& extent) const {
        return across([](auto key, auto low, auto scale) { return hn::Mul(hn::Sub(key, low), scale); }, extent.key(),
                      low_, scale_);
    }

    const size_t count;

private:
    Quad low_;
    Quad scale_;
};

struct Bin {
    Extent extent;
    uint32_t count = 0;

    void include(const Extent& other, uint32_t other_count) {
        extent.include(other);
        count += other_count;
    }
    /// A leaf costs the same however few entries it has.
    float cost(int leaf_shift) const {
        return count == 0 ? endless : extent.area() * static_cast<float>(((count - 1) >> leaf_shift) + 1);
    }
};

class Planner {
public:
    Planner(std::span<const Entry> entries, size_t leaf_size)
        : leaf_size_(leaf_size), leaf_shift_(std::countr_zero(leaf_size)), order_(entries.size()) {
        extents_.reserve(order_.size());
        for (uint32_t index = 0; index < order_.size(); ++index) {
            const auto& [min, max] = entries[index].box;
            const vec3 size = max - min;
            const float longest = std::max({size.x, size.y, size.z});
            extents_.push_back({{min.x, min.y, min.z, 0}, {max.x, max.y, max.z, longest}});
            order_[index] = index;
        }
    }

    /// Returns how many branches it filled in.
    size_t plan_branches(TreePlan::Children* branches, size_t depth) {
        branches_ = branches;
        plan_branch(measure(0, static_cast<uint32_t>(order_.size())), depth);
        return branch_count_;
    }

    /// The items are indices of entries.
    Clusters plan_leaves() {
        const auto count = static_cast<uint32_t>(order_.size());
        std::vector<uint8_t> starts_a_leaf(count);
        if (count > 0) mark_leaves(measure(0, count), 0, starts_a_leaf);
        Clusters clusters{.items = std::move(order_)};
        for (uint32_t index = 0; index <= count; ++index) {
            if (index == count || starts_a_leaf[index]) clusters.starts.push_back(index);
        }
        return clusters;
    }

private:
    Group measure(uint32_t begin, uint32_t count) const {
        Extent all;
        Extent keys;
        uint32_t largest = begin;
        for (uint32_t index = begin; index < begin + count; ++index) {
            const Extent& extent = extents_[index];
            if (extent.high.values.back() > all.high.values.back()) largest = index;
            all.include(extent);
            keys.include({extent.key(), extent.key()});
        }
        return {begin, count, largest, all.area(), keys};
    }

    Split cheapest_split(const Group& group, const Binning& binning) const {
        std::array<Bin, most_bins * split_axes> bins;
        const auto add = [&](const Extent& extent, uint32_t weight) {
            const Quad places = binning.bins_of(extent);
            for (size_t axis = 0; axis < split_axes; ++axis)
                bins[axis * most_bins + static_cast<int>(places.values[axis])].include(extent, weight);
        };
        // A sample is enough to choose by, so long as it has the largest entry.
        const uint32_t stride = group.count / fewest_samples | 1;
        for (uint32_t index = 0; index < group.count; index += stride)
            add(extents_[group.begin + index], std::min(stride, group.count - index));
        if (stride > 1) add(extents_[group.largest], 1);

        Split best;
        for (size_t axis = 0; axis < split_axes; ++axis) {
            const std::span row = std::span(bins).subspan(axis * most_bins, binning.count);
            std::array<float, most_bins> costs_from;
            Bin after;
            for (size_t bin = row.size() - 1; bin > 0; --bin) {
                after.include(row[bin].extent, row[bin].count);
                costs_from[bin] = after.cost(leaf_shift_);
            }
            Bin before;
            for (size_t bin = 1; bin < row.size(); ++bin) {
                before.include(row[bin - 1].extent, row[bin - 1].count);
                const float cost = before.cost(leaf_shift_) + costs_from[bin];
                if (cost < best.cost) best = {cost, axis, bin};
            }
        }
        return best;
    }

    /// Returns how many entries went first.
    template <class GoesFirst>
    uint32_t partition(const Group& group, GoesFirst goes_first) {
        // Swapping every time is quicker than a branch that cannot be foreseen.
        uint32_t middle = group.begin;
        for (uint32_t index = group.begin; index < group.begin + group.count; ++index) {
            const bool first = goes_first(extents_[index]);
            std::swap(extents_[index], extents_[middle]);
            std::swap(order_[index], order_[middle]);
            middle += first;
        }
        return middle - group.begin;
    }

    uint32_t split_evenly(const Group& group) {
        const Quad spread = group.keys.size();
        const auto axis = std::ranges::max_element(spread.values) - spread.values.begin();
        const auto key_of = [axis](const Extent& extent) { return extent.key().values[axis]; };
        std::vector<float> keys(group.count);
        std::ranges::transform(std::span(extents_).subspan(group.begin, group.count), keys.begin(), key_of);
        const uint32_t half = group.count / 2;
        std::ranges::nth_element(keys, keys.begin() + half);
        partition(group, [&](const Extent& extent) { return key_of(extent) <= keys[half]; });
        partition(group, [&](const Extent& extent) { return key_of(extent) < keys[half]; });
        return half;
    }

    uint32_t split_by_area(const Group& group) {
        const Binning binning(group);
        const Split split = cheapest_split(group, binning);
        if (split.cost == endless || group.area == 0) return split_evenly(group);
        const auto limit = static_cast<float>(split.bin);
        return partition(group,
                         [&](const Extent& extent) { return binning.bins_of(extent).values[split.axis] < limit; });
    }

    /// Splits the first of `groups` until there is one for each lane or each fits in a leaf. Returns how many.
    size_t divide(std::array<Group, width>& groups, bool evenly) {
        const auto need = [&](const Group& group) {
            const auto count = static_cast<float>(group.count);
            if (group.count <= leaf_size_) return -1.0f;
            return evenly || group.area == 0 ? count : group.area * count;
        };
        for (size_t used = 1; used < width; ++used) {
            Group& whole = *std::ranges::max_element(std::span(groups).first(used), {}, need);
            if (whole.count <= leaf_size_) return used;
            const uint32_t first_count = evenly ? split_evenly(whole) : split_by_area(whole);
            groups[used] = measure(whole.begin + first_count, whole.count - first_count);
            whole = measure(whole.begin, first_count);
        }
        return width;
    }

    static size_t groups_per_task(const Group& whole) { return whole.count < fewest_entries_to_share ? width : 1; }

    void mark_leaves(const Group& whole, size_t depth, std::span<uint8_t> starts_a_leaf) {
        starts_a_leaf[whole.begin] = 1;
        if (whole.count <= leaf_size_) return;
        std::array<Group, width> groups{whole};
        parallel_for(divide(groups, depth >= TreePlan::even_depth), groups_per_task(whole),
                     [&](size_t begin, size_t end) {
                         for (size_t index = begin; index < end; ++index)
                             mark_leaves(groups[index], depth + 1, starts_a_leaf);
                     });
    }

    uint32_t plan_branch(const Group& whole, size_t depth) {
        const uint32_t branch = branch_count_++;
        TreePlan::Children& children = branches_[branch];
        children.fill(TreePlan::no_child);
        std::array<Group, width> groups{whole};
        const std::span used = std::span(groups).first(divide(groups, depth >= TreePlan::even_depth));
        std::ranges::sort(used, {}, &Group::count);

        // The smallest groups need no branch of their own while there are lanes for their entries here.
        size_t lane = 0;
        size_t next = 0;
        for (; next < used.size() && lane + used[next].count + (used.size() - next - 1) <= width; ++next) {
            for (const uint32_t index : std::span(order_).subspan(used[next].begin, used[next].count)) {
                children[lane++] = index | BoundsTree::item_bit;
            }
        }
        parallel_for(used.size() - next, groups_per_task(whole), [&](size_t begin, size_t end) {
            for (size_t index = begin; index < end; ++index) {
                const Group& group = used[next + index];
                children[lane + index] = plan_branch(group, depth + 1);
            }
        });
        return branch;
    }

    size_t leaf_size_;
    int leaf_shift_;
    TreePlan::Children* branches_ = nullptr;
    /// These two are rearranged together.
    std::vector<uint32_t> order_;
    std::vector<Extent> extents_;
    std::atomic<uint32_t> branch_count_ = 0;
};

} // namespace

TreePlan plan_tree(std::vector<Entry> entries, size_t depth) {
    TreePlan plan{.entries = std::move(entries)};
    // Every branch but a lone top has at least two children.
    plan.branches = std::make_unique_for_overwrite<TreePlan::Children[]>(plan.entries.size() + 1);
    plan.branch_count = Planner(plan.entries, width).plan_branches(plan.branches.get(), depth);
    return plan;
}

Clusters plan_clusters(std::span<const Entry> entries, size_t most_items) {
    Clusters clusters = Planner(entries, most_items).plan_leaves();
    for (uint32_t& item : clusters.items) item = entries[item].item;
    return clusters;
}

} // namespace keel
