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

template <class Visit>
HWY_INLINE void for_each_bit(uint32_t bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

class Sweep {
public:
    Sweep(const SweepJob& job, const CellView& view, Strip& strip)
        : job_(job),
          view_(view),
          strip_(strip),
          coverage_(strip.occluders.coverage()),
          branches_(job.tree.branches().data()) {}

    void run() {
        strip_.found_count = 0;
        strip_.boxes_tested = 0;
        strip_.behind_seams = 0;
        strip_.waiting.reset(job_.steps.count);
        strip_.occluders.begin(job_, view_);
        strip_.depths.assign(job_.report ? view_.size.x * view_.size.y : 0, std::numeric_limits<float>::infinity());
        const glm::u16vec2 last = view_.size - 1;
        strip_.waiting.make_room(1);
        strip_.waiting.add(0, {{0, last.x, 0, last.y}, 0});
        for (uint32_t step = 0; step < job_.steps.count; ++step) {
            if (!strip_.waiting.has_any(step)) continue;
            strip_.occluders.advance_to(step);
            while (strip_.waiting.has_any(step)) sweep_batch(step);
            if (job_.report && step > 0) record_depth(job_.steps.start_of(step));
        }
    }

private:
    static constexpr size_t batch_size = 32;
    static constexpr int tallest_to_test_together = 24;
    using Batch = std::array<Strip::Waiting, batch_size>;

    static uint32_t index_of(uint32_t child) { return child & ~(BoundsTree::item_bit | doubtful); }

    /// All are tested before any result is acted on, so that the tests need no branch that depends on one.
    HWY_INLINE void sweep_batch(uint32_t step) {
        Batch batch;
        uint32_t visible = 0;
        uint32_t items = 0;
        uint32_t count = 0;
        strip_.waiting.take_some(step, batch_size, [&](const Strip::Waiting& entry) HWY_ATTR {
            batch[count] = entry;
            visible |= uint32_t{!is_covered(coverage_, entry.cells)} << count;
            items |= entry.child / BoundsTree::item_bit << count++;
        });
        strip_.boxes_tested += count;
        if (strip_.occluders.has_seams()) visible &= ~hidden_by_seams(batch, visible);
        for_each_bit(visible & ~items, [&](int i) HWY_ATTR { branches_[index_of(batch[i].child)].prefetch(); });
        make_room_to_find(batch_size * BoundsTree::width + BoundsTree::width);
        uint32_t large = 0;
        Found* next = &strip_.found[strip_.found_count];
        for_each_bit(visible & items, [&](int i) HWY_ATTR {
            *next++ = batch[i].child & ~BoundsTree::item_bit;
            large |= uint32_t{strip_.occluders.is_large_enough(batch[i].cells)} << i;
            prefetch_node(index_of(batch[i].child));
        });
        strip_.found_count += std::popcount(visible & items);
        strip_.waiting.make_room(batch_size * BoundsTree::width);
        for_each_bit(visible & ~items, [&](int i) HWY_ATTR { open(batch[i], step); });
        for_each_bit(large, [&](int i) { strip_.occluders.consider(index_of(batch[i].child), batch[i].cells); });
    }

    HWY_NOINLINE uint32_t hidden_by_seams(const Batch& batch, uint32_t visible) {
        uint32_t hidden = 0;
        for_each_bit(visible, [&](int i) {
            if (!strip_.occluders.hide_between_them(batch[i].cells)) return;
            hidden |= 1u << i;
            const bool is_item = (batch[i].child & BoundsTree::item_bit) != 0;
            strip_.behind_seams += is_item ? 1 : job_.tree.item_count(index_of(batch[i].child));
        });
        return hidden;
    }

    HWY_INLINE void open(const Strip::Waiting& entry, uint32_t step) {
        BranchInPicture placed;
        place_branch(branches_[index_of(entry.child)], view_, job_.steps, placed);
        uint32_t later = placed.in_view;
        if (entry.cells.width() <= Coverage::word_cells && entry.cells.height() <= tallest_to_test_together) {
            strip_.boxes_tested += std::popcount(later);
            later &= uncovered_children(placed, entry.cells, coverage_);
            // These would gain little by waiting, and are too small to hide anything.
            const uint32_t settled =
                strip_.occluders.has_seams_near(entry.cells) ? 0 : later & small_items_by(placed, step + 1);
            let_through(placed, settled);
            later &= ~settled;
        }
        for_each_bit(later, [&](int lane) HWY_ATTR {
            strip_.waiting.add(std::max(placed.steps[lane], step), {placed.cells(lane), placed.children[lane]});
        });
    }

    HWY_INLINE void let_through(const BranchInPicture& placed, uint32_t items) {
        const hn::RebindToUnsigned<BoxFloats> d;
        for (size_t first = 0; first < BoundsTree::width; first += hn::Lanes(d)) {
            const uint8_t bits[8] = {static_cast<uint8_t>(items >> first & ((1u << hn::Lanes(d)) - 1))};
            const auto slots = hn::AndNot(hn::Set(d, BoundsTree::item_bit), hn::Load(d, placed.children + first));
            hn::StoreU(hn::CompressBits(slots, bits), d, &strip_.found[strip_.found_count]);
            strip_.found_count += std::popcount(bits[0]);
        }
    }

    HWY_INLINE void make_room_to_find(size_t count) {
        if (strip_.found.size() < strip_.found_count + count) strip_.found.resize(2 * (strip_.found_count + count));
    }

    HWY_INLINE void prefetch_node(Slot slot) const {
        hwy::Prefetch(&job_.scene.poses.worlds()[slot].rows[0]);
        hwy::Prefetch(&job_.scene.poses.worlds()[slot].rows[2]);
        hwy::Prefetch(&job_.scene.appearances[slot]);
    }

    HWY_NOINLINE void record_depth(float depth) {
        recorded_.resize(static_cast<size_t>(view_.size.x / Coverage::word_cells + 1) * view_.size.y);
        uint32_t* known = recorded_.data();
        for (int left = 0; left < view_.size.x; left += Coverage::word_cells) {
            for (int y = 0; y < view_.size.y; ++y, ++known) {
                const uint32_t word = coverage_.column(left / Coverage::word_cells)[y];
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
    const Coverage& coverage_;
    const BoundsTree::Branch* branches_;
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
