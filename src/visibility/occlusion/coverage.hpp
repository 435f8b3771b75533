#pragma once

#include <keel/math/types.hpp>

#include <cstdint>
#include <vector>

namespace keel {

/// Cells from the first to the last of each direction, both included.
struct CellRect {
    uint16_t left;
    uint16_t right;
    uint16_t top;
    uint16_t bottom;

    int width() const { return right - left + 1; }
    int height() const { return bottom - top + 1; }
    int area() const { return width() * height(); }
};

/// The occlusion buffer: one bit for each cell of the picture, set once every point of the cell is hidden.
/// It is stored in columns one word wide, so that a vector holds neighbouring rows. Bit 0 is a word's leftmost cell.
class Coverage {
public:
    static constexpr int word_cells = 32;
    /// A vector of this many rows may be read or written from any row, in the column after the last too.
    static constexpr int spare_rows = 16;

    /// With nothing covered.
    void reset(ivec2 size) {
        size_ = size;
        stride_ = (size.y + 2 * spare_rows - 1) / spare_rows * spare_rows;
        words_.assign(static_cast<size_t>(stride_) * (size.x / word_cells + 2), 0);
    }

    ivec2 size() const { return size_; }
    /// From one column to the next, in words.
    int stride() const { return stride_; }
    uint32_t* column(int index) { return words_.data() + ptrdiff_t{index} * stride_; }
    const uint32_t* column(int index) const { return words_.data() + ptrdiff_t{index} * stride_; }
    bool covers(int x, int y) const { return (column(x / word_cells)[y] >> x % word_cells & 1) != 0; }

private:
    ivec2 size_{0};
    int stride_ = 0;
    std::vector<uint32_t> words_;
};

} // namespace keel
