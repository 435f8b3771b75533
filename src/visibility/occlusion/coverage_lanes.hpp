// Testing and filling the occlusion buffer, one row to a lane.
// Highway includes this once for each instruction set, hence the guard that toggles.
#if defined(KEEL_COVERAGE_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef KEEL_COVERAGE_LANES
#undef KEEL_COVERAGE_LANES
#else
#define KEEL_COVERAGE_LANES
#endif

#include "core/transpose_lanes.hpp"
#include "visibility/occlusion/coverage.hpp"

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

using RowWords = hn::RebindToUnsigned<WideFloats>;
inline constexpr int rows_at_once = hn::MaxLanes(RowWords());
static_assert(rows_at_once <= Coverage::spare_rows);

/// Of two neighbouring columns from `words` on: whether the first `rows` rows have all of the bits in `wanted`.
HWY_INLINE bool has_bits(const uint32_t* words, int stride, uint64_t wanted, int rows) {
    using namespace hn;
    const RowWords d;
    const auto open_left = AndNot(LoadU(d, words), Set(d, static_cast<uint32_t>(wanted)));
    const auto open_right = AndNot(LoadU(d, words + stride), Set(d, static_cast<uint32_t>(wanted >> 32)));
    const uint64_t open_rows = bits_of(d, Ne(Or(open_left, open_right), Zero(d)));
    return open_rows << (64 - rows) == 0;
}

/// The loops of `is_covered`. `last` counts from the first cell of the first column.
HWY_NOINLINE bool is_large_area_covered(const uint32_t* words, int stride, uint64_t wanted, uint32_t last, int rows) {
    for (;; last -= 64, words += ptrdiff_t{2} * stride, wanted = ~uint64_t{0}) {
        wanted &= ~uint64_t{0} >> (63 - std::min(last, 63u));
        for (int row = 0; row < rows; row += rows_at_once) {
            if (!has_bits(words + row, stride, wanted, std::min(rows - row, rows_at_once))) return false;
        }
        if (last < 64) return true;
    }
}

/// A small rectangle takes no branch that depends on the answer.
HWY_INLINE bool is_covered(const Coverage& coverage, CellRect cells) {
    static_assert(Coverage::word_cells == 32);
    const uint32_t* const words = coverage.column(cells.left / 32) + cells.top;
    const uint64_t from_left = ~uint64_t{0} << cells.left % 32;
    const uint32_t last = cells.right - cells.left / 32 * 32;
    if ((last >= 64) | (cells.height() > rows_at_once)) {
        return is_large_area_covered(words, coverage.stride(), from_left, last, cells.height());
    }
    return has_bits(words, coverage.stride(), from_left & ~uint64_t{0} >> (63 - last), cells.height());
}

/// The cells that lie wholly within some half-planes.
class ConvexArea {
public:
    /// Adds the half-planes where `a x + b y + c` is not negative, each moved in by `margin` cells.
    template <class V = hn::Vec<WideFloats>>
    HWY_INLINE void add(hn::Mask<WideFloats> wanted, V a, V b, V c, float margin) {
        using namespace hn;
        const WideFloats d;
        if (lefts_.count + rights_.count > most_sides) return;
        // Now at the cell's worst corner, given its top left one. A side with no direction lets nothing through.
        c = Add(c, Add(Min(a, Zero(d)), Min(b, Zero(d))));
        c = NegMulAdd(Add(Abs(a), Abs(b)), Set(d, margin), Sub(c, Set(d, 1e-28f)));
        const V least_a = MulAdd(Abs(b), Set(d, 1e-7f), Set(d, 1e-35f));
        const auto on_left = Ge(a, Zero(d));
        const V per_a = Div(Set(d, -1.0f), IfThenElse(on_left, Max(a, least_a), Min(a, Neg(least_a))));
        lefts_.add(And(wanted, on_left), Mul(b, per_a), Mul(c, per_a));
        rights_.add(AndNot(on_left, wanted), Mul(b, per_a), Mul(c, per_a));
    }

    /// Covers the area, or at least its part within `cells`.
    HWY_INLINE void fill(Coverage& coverage, CellRect cells) {
        using namespace hn;
        const WideFloats d;
        const RebindToSigned<WideFloats> di;
        if (lefts_.count + rights_.count > most_sides) return;
        lefts_.pad_with(cells.left);
        rights_.pad_with(cells.right);
        const auto leftmost = Set(d, cells.left), rightmost = Set(d, cells.right);
        for (int top = cells.top; top <= cells.bottom; top += rows_at_once) {
            const auto y = Add(Iota(d, 0), Set(d, static_cast<float>(top)));
            auto left = leftmost, right = rightmost;
            for (size_t first = 0; first < lefts_.count; first += sides_at_once) {
                unrolled<sides_at_once>([&](size_t i) HWY_ATTR { left = Max(left, lefts_.x_at(first + i, y)); });
            }
            for (size_t first = 0; first < rights_.count; first += sides_at_once) {
                unrolled<sides_at_once>([&](size_t i) HWY_ATTR { right = Min(right, rights_.x_at(first + i, y)); });
            }
            const auto has_cells = Le(left, right);
            if (AllFalse(d, has_cells)) continue;
            const auto begin = ConvertTo(di, Ceil(IfThenElse(has_cells, left, rightmost)));
            const auto end = ConvertTo(di, IfThenElse(has_cells, Add(Floor(right), Set(d, 1.0f)), leftmost));
            int first = cells.left, last = cells.right;
            if (cells.width() > 3 * Coverage::word_cells) {
                first = GetLane(MinOfLanes(di, begin));
                last = GetLane(MaxOfLanes(di, end)) - 1;
            }
            fill_rows(coverage, top, first / Coverage::word_cells, last / Coverage::word_cells, begin, end);
        }
    }

private:
    /// An area with more covers nothing.
    static constexpr size_t most_sides = 256;
    /// Enough for a box, whose loops then always take one turn.
    static constexpr size_t sides_at_once = 4;
    using Ints = hn::Vec<hn::RebindToSigned<WideFloats>>;

    struct Sides {
        HWY_INLINE void add(hn::Mask<WideFloats> wanted, hn::Vec<WideFloats> slope, hn::Vec<WideFloats> offset) {
            const WideFloats d;
            hn::StoreU(hn::Compress(slope, wanted), d, slopes + count);
            hn::StoreU(hn::Compress(offset, wanted), d, offsets + count);
            count += hn::CountTrue(d, wanted);
        }
        HWY_INLINE void pad_with(float x) {
            std::fill_n(slopes + count, sides_at_once, 0.0f);
            std::fill_n(offsets + count, sides_at_once, x);
        }
        HWY_INLINE hn::Vec<WideFloats> x_at(size_t side, hn::Vec<WideFloats> y) const {
            const WideFloats d;
            return hn::MulAdd(hn::Set(d, slopes[side]), y, hn::Set(d, offsets[side]));
        }

        HWY_ALIGN float slopes[most_sides + rows_at_once + sides_at_once];
        HWY_ALIGN float offsets[most_sides + rows_at_once + sides_at_once];
        size_t count = 0;
    };

    /// In each lane, the bits from `first` up, where that may be outside the word.
    static HWY_INLINE hn::Vec<RowWords> bits_from(Ints first) {
        using namespace hn;
        const RowWords du;
        const RebindToSigned<RowWords> di;
        const auto last_bit = Set(di, Coverage::word_cells - 1);
        const auto bits = Shl(Set(du, ~0u), BitCast(du, Min(Max(first, Zero(di)), last_bit)));
        return IfThenZeroElse(RebindMask(du, Gt(first, last_bit)), bits);
    }

    static HWY_INLINE void fill_rows(Coverage& coverage, int top, int first_column, int last_column, Ints begin,
                                     Ints end) {
        using namespace hn;
        const RowWords du;
        for (int column = first_column; column <= last_column; ++column) {
            const auto origin = Set(RebindToSigned<RowWords>(), column * Coverage::word_cells);
            uint32_t* const words = coverage.column(column) + top;
            const auto cells = AndNot(bits_from(Sub(end, origin)), bits_from(Sub(begin, origin)));
            StoreU(Or(LoadU(du, words), cells), du, words);
        }
    }

    Sides lefts_;
    Sides rights_;
};

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
