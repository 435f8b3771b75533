// Moves rows of four floats, wherever they lie, into and out of vectors with one row in each lane.
// Highway includes this once for each instruction set, hence the guard that toggles.
#if defined(KEEL_TRANSPOSE_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef KEEL_TRANSPOSE_LANES
#undef KEEL_TRANSPOSE_LANES
#else
#define KEEL_TRANSPOSE_LANES
#endif

#include <hwy/highway.h>

#include <utility>

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using NarrowFloats = hn::CappedTag<float, 4>;
using WideFloats = hn::CappedTag<float, 16>;

/// A row of four floats in each lane.
template <class D>
struct LaneRow {
    hn::Vec<D> x, y, z, w;
};

/// Calls `body(i)` for i from 0 below `Count`, with no loop, so that arrays indexed by it stay in registers.
template <size_t Count, class Body>
HWY_INLINE void unrolled(const Body& body) {
    if constexpr (Count > 0) {
        unrolled<Count - 1>(body);
        body(Count - 1);
    }
}

/// One bit for each of up to 16 lanes.
template <class D>
HWY_INLINE uint64_t bits_of(D d, hn::Mask<D> mask) {
    uint8_t bytes[8] = {};
    hn::StoreMaskBits(d, mask, bytes);
    return uint64_t{bytes[0]} | uint64_t{bytes[1]} << 8;
}

#if HWY_TARGET == HWY_SCALAR

template <class D, class RowsOf, size_t Count>
HWY_INLINE void load_rows(D d, const RowsOf& rows_of, LaneRow<D> (&rows)[Count]) {
    const auto* floats = reinterpret_cast<const float*>(rows_of(0));
    for (auto& [x, y, z, w] : rows) hn::LoadInterleaved4(d, std::exchange(floats, floats + 4), x, y, z, w);
}

template <class D, class RowsOf, size_t Count>
HWY_INLINE void store_rows(D d, const RowsOf& rows_of, const LaneRow<D> (&rows)[Count]) {
    auto* floats = reinterpret_cast<float*>(rows_of(0));
    for (const auto& [x, y, z, w] : rows) hn::StoreInterleaved4(x, y, z, w, d, std::exchange(floats, floats + 4));
}

#else

/// Each block of four lanes from its own address.
template <class D>
HWY_INLINE hn::Vec<D> load_blocks(D d, const float* const* addresses, size_t offset) {
    if constexpr (hn::MaxLanes(D()) == 4) {
        return hn::LoadU(d, *addresses + offset);
    } else {
        const hn::Half<D> half;
        return hn::Combine(d, load_blocks(half, addresses + hn::MaxLanes(half) / 4, offset),
                           load_blocks(half, addresses, offset));
    }
}

template <class D>
HWY_INLINE void store_blocks(D d, float* const* addresses, size_t offset, hn::Vec<D> blocks) {
    if constexpr (hn::MaxLanes(D()) == 4) {
        hn::StoreU(blocks, d, *addresses + offset);
    } else {
        const hn::Half<D> half;
        store_blocks(half, addresses, offset, hn::LowerHalf(half, blocks));
        store_blocks(half, addresses + hn::MaxLanes(half) / 4, offset, hn::UpperHalf(half, blocks));
    }
}

template <class D>
HWY_INLINE LaneRow<D> transposed_blocks(D d, const LaneRow<D>& row) {
    const auto low_xz = hn::InterleaveLower(d, row.x, row.z);
    const auto low_yw = hn::InterleaveLower(d, row.y, row.w);
    const auto high_xz = hn::InterleaveUpper(d, row.x, row.z);
    const auto high_yw = hn::InterleaveUpper(d, row.y, row.w);
    return {hn::InterleaveLower(d, low_xz, low_yw), hn::InterleaveUpper(d, low_xz, low_yw),
            hn::InterleaveLower(d, high_xz, high_yw), hn::InterleaveUpper(d, high_xz, high_yw)};
}

template <class D>
HWY_INLINE hn::Vec<D>& element(LaneRow<D>& row, size_t index) {
    return index == 0 ? row.x : index == 1 ? row.y : index == 2 ? row.z : row.w;
}

/// Lane i of `rows` gets the consecutive rows at the address `rows_of(i)`.
template <class D, class RowsOf, size_t Count>
HWY_INLINE void load_rows(D d, const RowsOf& rows_of, LaneRow<D> (&rows)[Count]) {
    constexpr size_t blocks = hn::MaxLanes(D()) / 4;
    unrolled<4>([&](size_t lane) HWY_ATTR {
        const float* addresses[blocks];
        unrolled<blocks>(
            [&](size_t block) { addresses[block] = reinterpret_cast<const float*>(rows_of(4 * block + lane)); });
        unrolled<Count>([&](size_t row) HWY_ATTR { element(rows[row], lane) = load_blocks(d, addresses, 4 * row); });
    });
    unrolled<Count>([&](size_t row) HWY_ATTR { rows[row] = transposed_blocks(d, rows[row]); });
}

template <class D, class RowsOf, size_t Count>
HWY_INLINE void store_rows(D d, const RowsOf& rows_of, const LaneRow<D> (&rows)[Count]) {
    constexpr size_t blocks = hn::MaxLanes(D()) / 4;
    LaneRow<D> by_address[Count];
    unrolled<Count>([&](size_t row) HWY_ATTR { by_address[row] = transposed_blocks(d, rows[row]); });
    unrolled<4>([&](size_t lane) HWY_ATTR {
        float* addresses[blocks];
        unrolled<blocks>([&](size_t block) { addresses[block] = reinterpret_cast<float*>(rows_of(4 * block + lane)); });
        unrolled<Count>([&](size_t row)
                            HWY_ATTR { store_blocks(d, addresses, 4 * row, element(by_address[row], lane)); });
    });
}

#endif

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
