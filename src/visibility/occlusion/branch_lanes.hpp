// Finds where boxes show, one to a lane.
// Highway includes this once for each instruction set, hence the guard that toggles.
#if defined(KEEL_BRANCH_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef KEEL_BRANCH_LANES
#undef KEEL_BRANCH_LANES
#else
#define KEEL_BRANCH_LANES
#endif

#include "core/transpose_lanes.hpp"
#include "math/bounds_tree.hpp"
#include "visibility/found_slots.hpp"
#include "visibility/occlusion/coverage.hpp"
#include "visibility/occlusion/depth_steps.hpp"

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

using BoxFloats = hn::CappedTag<float, BoundsTree::width>;
using BoxVector = hn::Vec<BoxFloats>;

/// Where the children of a branch show.
struct BranchInPicture {
    CellRect cells(size_t lane) const { return std::bit_cast<CellRect>(std::array{columns[lane], rows[lane]}); }

    alignas(32) uint32_t columns[BoundsTree::width];
    alignas(32) uint32_t rows[BoundsTree::width];
    alignas(32) uint32_t steps[BoundsTree::width];
    /// As in the branch, but `doubtful` where the box crosses the frustum's side.
    alignas(32) uint32_t children[BoundsTree::width];
    /// A bit for each child that is in the frustum. Of the others, the rest means nothing.
    uint32_t in_view;
};
static_assert(std::endian::native == std::endian::little);

/// Boxes, relative to the eye.
struct BoxLanes {
    /// What each end of each axis adds to `row` times a corner. The row's constant is in the first axis.
    struct Terms {
        HWY_INLINE BoxVector at(size_t corner) const {
            return hn::Add(hn::Add(ends[0][corner & 1], ends[1][corner >> 1 & 1]), ends[2][corner >> 2]);
        }
        HWY_INLINE BoxVector least() const {
            return hn::Add(hn::Add(hn::Min(ends[0][0], ends[0][1]), hn::Min(ends[1][0], ends[1][1])),
                           hn::Min(ends[2][0], ends[2][1]));
        }

        HWY_INLINE BoxVector most() const {
            return hn::Add(hn::Add(hn::Max(ends[0][0], ends[0][1]), hn::Max(ends[1][0], ends[1][1])),
                           hn::Max(ends[2][0], ends[2][1]));
        }

        BoxVector ends[3][2];
    };

    HWY_INLINE Terms terms(const vec4& row) const {
        const BoxFloats d;
        Terms result;
        unrolled<2>([&](size_t end) HWY_ATTR {
            result.ends[0][end] = hn::MulAdd(ends[0][end], hn::Set(d, row.x), hn::Set(d, row.w));
            result.ends[1][end] = hn::Mul(ends[1][end], hn::Set(d, row.y));
            result.ends[2][end] = hn::Mul(ends[2][end], hn::Set(d, row.z));
        });
        return result;
    }

    BoxVector ends[3][2];
};

struct RectLanes {
    BoxVector left, right, top, bottom;
};

HWY_INLINE RectLanes rectangles_of(const BoxLanes& boxes, const CellView& view) {
    using namespace hn;
    const BoxFloats d;
    const BoxLanes::Terms xs = boxes.terms(view.x_row), ys = boxes.terms(view.y_row), ws = boxes.terms(view.w_row);
    RectLanes rect;
    unrolled<8>([&](size_t corner) HWY_ATTR {
        const BoxVector per_w = Div(Set(d, 1.0f), ws.at(corner));
        const BoxVector x = Mul(xs.at(corner), per_w), y = Mul(ys.at(corner), per_w);
        rect = corner == 0 ? RectLanes{x, x, y, y}
                           : RectLanes{Min(rect.left, x), Max(rect.right, x), Min(rect.top, y), Max(rect.bottom, y)};
    });
    const BoxVector snap = Set(d, view.snap);
    return {Sub(rect.left, snap), Add(rect.right, snap), Sub(rect.top, snap), Add(rect.bottom, snap)};
}

/// For boxes that have no rectangle, because they reach behind the near plane.
HWY_INLINE hn::Mask<BoxFloats> are_outside(const BoxLanes& boxes, const CellView& view) {
    const BoxFloats d;
    const auto beyond = [&](const vec4& row) HWY_ATTR { return hn::Gt(boxes.terms(row).least(), hn::Zero(d)); };
    const vec2 end = vec2(view.size) + view.snap;
    return hn::Or(hn::Or(hn::Or(beyond(-view.x_row - view.w_row * view.snap), beyond(view.x_row - view.w_row * end.x)),
                         hn::Or(beyond(-view.y_row - view.w_row * view.snap), beyond(view.y_row - view.w_row * end.y))),
                  beyond(-view.depth_row + vec4(0, 0, 0, view.near_plane - view.depth_slack)));
}

/// The first and last cell, in the low and high half of a word.
HWY_INLINE auto cell_pairs(BoxVector from, BoxVector to, hn::Mask<BoxFloats> known, int cells) {
    using namespace hn;
    const BoxFloats d;
    const RebindToSigned<BoxFloats> di;
    const BoxVector last = Set(d, static_cast<float>(cells - 1));
    const auto first_cell = ConvertTo(di, IfThenElseZero(known, Min(Max(from, Zero(d)), last)));
    const auto last_cell = ConvertTo(di, IfThenElse(known, Min(Max(to, Zero(d)), last), last));
    return BitCast(RebindToUnsigned<BoxFloats>(), Or(first_cell, ShiftLeft<16>(last_cell)));
}

HWY_INLINE void place_branch(const BoundsTree::Branch& branch, const CellView& view, const DepthSteps& steps,
                             BranchInPicture& placed) {
    using namespace hn;
    const BoxFloats d;
    const RebindToUnsigned<BoxFloats> du;
    placed.in_view = 0;
    const BoxVector width = Set(d, static_cast<float>(view.size.x)), height = Set(d, static_cast<float>(view.size.y));
    for (size_t first = 0; first < BoundsTree::width; first += Lanes(d)) {
        BoxLanes boxes;
        unrolled<3>([&](size_t axis) HWY_ATTR {
            const BoxVector eye = Set(d, view.eye[static_cast<int>(axis)]);
            boxes.ends[axis][0] = Sub(Load(d, &branch.min[axis][first]), eye);
            boxes.ends[axis][1] = Sub(Load(d, &branch.max[axis][first]), eye);
        });
        const auto used = RebindMask(d, Ne(Load(du, &branch.layers[first]), Zero(du)));
        const BoxLanes::Terms depths = boxes.terms(view.depth_row);
        const BoxVector nearest = depths.least();
        const RectLanes rect = rectangles_of(boxes, view);

        // Comparisons with what has overflowed are false, which leaves the box over the whole picture.
        const auto in_depth = Gt(nearest, Set(d, view.is_perspective ? view.near_plane : -HUGE_VALF));
        const auto known = And(in_depth, Lt(Add(Sub(rect.right, rect.left), Sub(rect.bottom, rect.top)), Inf(d)));
        auto outside =
            Or(Or(Lt(rect.right, Zero(d)), Ge(rect.left, width)), Or(Lt(rect.bottom, Zero(d)), Ge(rect.top, height)));
        outside = Or(And(known, outside), Gt(nearest, Set(d, view.far_plane + view.depth_slack)));
        if (!view.is_perspective || !AllFalse(d, AndNot(known, used))) outside = Or(outside, are_outside(boxes, view));
        placed.in_view |= static_cast<uint32_t>(bits_of(d, AndNot(outside, used)) << first);

        const BoxVector across = Min(Min(rect.left, Sub(width, rect.right)), Min(rect.top, Sub(height, rect.bottom)));
        const auto in_range = And(Gt(nearest, Set(d, view.near_plane)), Lt(depths.most(), Set(d, view.far_plane)));
        const auto inside = RebindMask(du, And(And(known, in_range), Gt(across, Zero(d))));
        const auto children = Load(du, &branch.children[first]);
        Store(Or(children, IfThenZeroElse(inside, Set(du, doubtful))), du, placed.children + first);
        Store(cell_pairs(rect.left, rect.right, known, view.size.x), du, placed.columns + first);
        Store(cell_pairs(rect.top, rect.bottom, known, view.size.y), du, placed.rows + first);
        const BoxVector rising = IfThenElseZero(known, MulAdd(nearest, Set(d, steps.scale), Set(d, steps.offset)));
        const BoxVector clamped = Min(Max(rising, Set(d, steps.lowest)), Set(d, steps.highest));
        Store(Sub(ShiftRightSame(BitCast(du, clamped), steps.shift), Set(du, steps.first)), du, placed.steps + first);
    }
}

/// A bit for each child that has a cell that is not covered. `around` holds them all, and is at most a word wide.
HWY_INLINE uint32_t uncovered_children(const BranchInPicture& placed, CellRect around, const Coverage& coverage) {
    using namespace hn;
    const RebindToUnsigned<BoxFloats> du;
    const RebindToSigned<BoxFloats> d;
    const uint32_t* const left_words = coverage.column(around.left / Coverage::word_cells);
    const uint32_t* const right_words = left_words + coverage.stride();
    const int shift = around.left % Coverage::word_cells;
    uint32_t bits = 0;
    for (size_t first = 0; first < BoundsTree::width; first += Lanes(d)) {
        const auto columns = BitCast(d, Load(du, placed.columns + first));
        const auto rows = BitCast(d, Load(du, placed.rows + first));
        const auto within_word = [&](auto count) HWY_ATTR { return BitCast(du, Min(Max(count, Zero(d)), Set(d, 31))); };
        const auto from_left = Shl(Set(du, ~0u), within_word(Sub(And(columns, Set(d, 0xFFFF)), Set(d, around.left))));
        const auto to_right = Shr(Set(du, ~0u), within_word(Sub(Set(d, around.left + 31), ShiftRight<16>(columns))));
        const auto top = And(rows, Set(d, 0xFFFF)), bottom = ShiftRight<16>(rows);

        auto open = Zero(du);
        auto y = Set(d, around.top);
        for (int row = around.top; row <= around.bottom; ++row, y = Add(y, Set(d, 1))) {
            const uint64_t both = left_words[row] | uint64_t{right_words[row]} << Coverage::word_cells;
            const auto misses_row = RebindMask(du, Or(Lt(y, top), Gt(y, bottom)));
            open = Or(open, IfThenZeroElse(misses_row, Set(du, ~static_cast<uint32_t>(both >> shift))));
        }
        bits |= static_cast<uint32_t>(bits_of(du, Ne(And(open, And(from_left, to_right)), Zero(du))) << first);
    }
    return bits;
}

/// A bit for each child that is an item, a few cells across, and reached by `step`.
HWY_INLINE uint32_t small_items_by(const BranchInPicture& placed, uint32_t step) {
    using namespace hn;
    const RebindToSigned<BoxFloats> d;
    constexpr int widest = 8;
    uint32_t bits = 0;
    for (size_t first = 0; first < BoundsTree::width; first += Lanes(d)) {
        const auto load = [&](const uint32_t* lanes)
                              HWY_ATTR { return BitCast(d, Load(RebindToUnsigned<BoxFloats>(), lanes + first)); };
        const auto extent = [&](const uint32_t* pairs)
                                HWY_ATTR { return Sub(ShiftRight<16>(load(pairs)), And(load(pairs), Set(d, 0xFFFF))); };
        const auto is_small = Lt(Max(extent(placed.columns), extent(placed.rows)), Set(d, widest));
        const auto is_due = Lt(load(placed.steps), Set(d, static_cast<int>(step) + 1));
        const auto is_item = Lt(load(placed.children), Zero(d));
        bits |= static_cast<uint32_t>(bits_of(d, And(And(is_small, is_due), is_item)) << first);
    }
    return bits;
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
