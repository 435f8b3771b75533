#include "visibility/occlusion/sweep_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "visibility/occlusion/sweep_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include "visibility/occlusion/branch_lanes.hpp"
#include "visibility/occlusion/hull_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

class Sweep {
public:
    Sweep(const SweepJob& job, const CellView& view, Strip& strip)
        : job_(job), view_(view), strip_(strip), branches_(job.tree.branches().data()) {}

    void run() {
        strip_.found.clear();
        strip_.boxes_tested = 0;
        strip_.waiting.reset(job_.steps.count);
        strip_.occluders.begin(job_, view_);
        strip_.depths.assign(job_.report ? view_.size.x * view_.size.y : 0, std::numeric_limits<float>::infinity());
        open(0, 0);
        for (uint32_t step = 0; step < job_.steps.count; ++step) {
            if (!strip_.waiting.has_any(step)) continue;
            strip_.occluders.advance_to(step);
            while (strip_.waiting.has_any(step)) {
                for (const Strip::Waiting& visible : test_all(step)) let_through(visible, step);
            }
            if (job_.report && step > 0) record_depth(job_.steps.start_of(step));
        }
    }

private:
    static uint32_t index_of(uint32_t child) { return child & ~(BoundsTree::item_bit | doubtful); }

    HWY_INLINE void open(uint32_t index, uint32_t step) {
        const BoundsTree::Branch& branch = branches_[index];
        BranchInPicture placed;
        place_branch(branch, view_, job_.steps, placed);
        strip_.waiting.make_room(BoundsTree::width);
        waiting_count_ += std::popcount(placed.in_view);
        for (uint32_t lanes = placed.in_view; lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            strip_.waiting.add(std::max(placed.steps[lane], step), {placed.cells(lane), placed.children[lane]});
        }
    }

    /// Apart from what follows from each result, so that the tests need no branch that depends on it.
    HWY_INLINE std::span<const Strip::Waiting> test_all(uint32_t step) {
        if (strip_.visible.size() < waiting_count_) strip_.visible.resize(2 * waiting_count_);
        Strip::Waiting* next = strip_.visible.data();
        const Coverage& coverage = strip_.occluders.coverage();
        size_t tested = 0;
        for (auto i = strip_.waiting.take(step); i != strip_.waiting.none; i = strip_.waiting.next(i), ++tested) {
            *next = strip_.waiting[i];
            next += !is_covered(coverage, strip_.waiting[i].cells);
        }
        waiting_count_ -= tested;
        strip_.boxes_tested += tested;
        const std::span visible(strip_.visible.data(), next);
        for (const Strip::Waiting& entry : visible) prefetch(entry.child);
        return visible;
    }

    HWY_INLINE void prefetch(uint32_t child) const {
        const Slot slot = index_of(child);
        if ((child & BoundsTree::item_bit) == 0) {
            const auto* const bytes = reinterpret_cast<const char*>(&branches_[slot]);
            for (size_t byte = 0; byte < sizeof(BoundsTree::Branch); byte += 64) hwy::Prefetch(bytes + byte);
        } else {
            hwy::Prefetch(&job_.scene.poses.worlds()[slot].rows[0]);
            hwy::Prefetch(&job_.scene.poses.worlds()[slot].rows[2]);
            hwy::Prefetch(&job_.scene.appearances[slot]);
        }
    }

    HWY_INLINE void let_through(const Strip::Waiting& visible, uint32_t step) {
        const CellRect cells = visible.cells;
        if (strip_.occluders.hide_between_them(cells)) return;
        if ((visible.child & BoundsTree::item_bit) == 0) return open(index_of(visible.child), step);
        strip_.found.push_back(visible.child & ~BoundsTree::item_bit);
        if (Occluders::is_large_enough(cells)) strip_.occluders.consider(index_of(visible.child), cells);
    }

    HWY_NOINLINE void record_depth(float depth) {
        const Coverage& coverage = strip_.occluders.coverage();
        recorded_.resize(static_cast<size_t>(view_.size.x / Coverage::word_cells + 1) * view_.size.y);
        uint32_t* known = recorded_.data();
        for (int left = 0; left < view_.size.x; left += Coverage::word_cells) {
            for (int y = 0; y < view_.size.y; ++y, ++known) {
                const uint32_t word = coverage.column(left / Coverage::word_cells)[y];
                for (uint32_t fresh = word & ~std::exchange(*known, word); fresh != 0; fresh &= fresh - 1) {
                    const int x = left + std::countr_zero(fresh);
                    if (x < view_.size.x) strip_.depths[y * view_.size.x + x] = depth;
                }
            }
        }
    }

    const SweepJob& job_;
    const CellView& view_;
    Strip& strip_;
    const BoundsTree::Branch* branches_;
    size_t waiting_count_ = 0;
    std::vector<uint32_t> recorded_;
};

HWY_FLATTEN void sweep_here(const SweepJob& job, const CellView& view, Strip& strip) {
    Sweep(job, view, strip).run();
}

bool are_cells_covered_here(const Coverage& coverage, CellRect cells) {
    return is_covered(coverage, cells);
}

HWY_FLATTEN void cover_hull_here(const PlacedHull& placed, std::span<const vec3> limits, CellRect cells,
                                 Coverage& coverage) {
    draw_hull(placed, limits, cells, coverage);
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace keel {

HWY_EXPORT(sweep_here);
HWY_EXPORT(are_cells_covered_here);
HWY_EXPORT(cover_hull_here);

void sweep(const SweepJob& job, const CellView& view, Strip& strip) {
    HWY_DYNAMIC_DISPATCH(sweep_here)(job, view, strip);
}

bool are_cells_covered(const Coverage& coverage, CellRect cells) {
    return HWY_DYNAMIC_DISPATCH(are_cells_covered_here)(coverage, cells);
}

void cover_hull(const PlacedHull& placed, std::span<const vec3> limits, CellRect cells, Coverage& coverage) {
    HWY_DYNAMIC_DISPATCH(cover_hull_here)(placed, limits, cells, coverage);
}

} // namespace keel
#endif
