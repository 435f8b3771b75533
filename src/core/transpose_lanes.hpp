// Moves rows of four floats, wherever they lie, into and out of vectors with one row in each lane.
// Highway includes this once for each instruction set, hence the guard that toggles.
#if defined(KEEL_TRANSPOSE_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef KEEL_TRANSPOSE_LANES
#undef KEEL_TRANSPOSE_LANES
#else
#define KEEL_TRANSPOSE_LANES
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Both have a lane count that is known when compiling, which the transposes need.
using NarrowFloats = hn::CappedTag<float, 4>;
#if HWY_HAVE_SCALABLE
using WideFloats = NarrowFloats;
#else
using WideFloats = hn::CappedTag<float, 16>;
#endif

#if HWY_TARGET == HWY_SCALAR

template <class D, class RowOf, class V>
HWY_INLINE void load_rows(D d, const RowOf& row_of, V& x, V& y, V& z, V& w) {
    hn::LoadInterleaved4(d, row_of(0), x, y, z, w);
}

template <class D, class RowOf, class V>
HWY_INLINE void store_rows(D d, const RowOf& row_of, V x, V y, V z, V w) {
    hn::StoreInterleaved4(x, y, z, w, d, row_of(0));
}

#else

/// Rows `first`, `first + 4`, `first + 8`... side by side.
template <class D, class RowOf>
HWY_INLINE hn::Vec<D> load_every_fourth_row(D d, const RowOf& row_of, size_t first) {
    if constexpr (hn::MaxLanes(D()) == 4) {
        return hn::LoadU(d, row_of(first));
    } else {
        const hn::Half<D> half;
        return hn::Combine(d, load_every_fourth_row(half, row_of, first + hn::MaxLanes(half)),
                           load_every_fourth_row(half, row_of, first));
    }
}

template <class D, class RowOf>
HWY_INLINE void store_every_fourth_row(D d, const RowOf& row_of, size_t first, hn::Vec<D> rows) {
    if constexpr (hn::MaxLanes(D()) == 4) {
        hn::StoreU(rows, d, row_of(first));
    } else {
        const hn::Half<D> half;
        store_every_fourth_row(half, row_of, first, hn::LowerHalf(half, rows));
        store_every_fourth_row(half, row_of, first + hn::MaxLanes(half), hn::UpperHalf(half, rows));
    }
}

/// Transposes each 4 x 4 block.
template <class D, class V>
HWY_INLINE void transpose_blocks(D d, V& x, V& y, V& z, V& w) {
    const V low_xz = hn::InterleaveLower(d, x, z);
    const V low_yw = hn::InterleaveLower(d, y, w);
    const V high_xz = hn::InterleaveUpper(d, x, z);
    const V high_yw = hn::InterleaveUpper(d, y, w);
    x = hn::InterleaveLower(d, low_xz, low_yw);
    y = hn::InterleaveUpper(d, low_xz, low_yw);
    z = hn::InterleaveLower(d, high_xz, high_yw);
    w = hn::InterleaveUpper(d, high_xz, high_yw);
}

/// Lane i of x, y, z and w gets the four floats at `row_of(i)`.
template <class D, class RowOf, class V>
HWY_INLINE void load_rows(D d, const RowOf& row_of, V& x, V& y, V& z, V& w) {
    x = load_every_fourth_row(d, row_of, 0);
    y = load_every_fourth_row(d, row_of, 1);
    z = load_every_fourth_row(d, row_of, 2);
    w = load_every_fourth_row(d, row_of, 3);
    transpose_blocks(d, x, y, z, w);
}

template <class D, class RowOf, class V>
HWY_INLINE void store_rows(D d, const RowOf& row_of, V x, V y, V z, V w) {
    transpose_blocks(d, x, y, z, w);
    store_every_fourth_row(d, row_of, 0, x);
    store_every_fourth_row(d, row_of, 1, y);
    store_every_fourth_row(d, row_of, 2, z);
    store_every_fourth_row(d, row_of, 3, w);
}

#endif

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
