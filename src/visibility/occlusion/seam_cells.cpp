#include "visibility/occlusion/seam_cells.hpp"

#include <algorithm>
#include <bit>

namespace keel {
namespace {

/// No seam leaves a square of this many cells a side open.
constexpr int wide_opening = 4;
constexpr int most_sampled_rows = 8;

/// The bits of a column's words for the cells from `left` to `right`, some of which are in it.
uint32_t bits_between(int left, int right, int column) {
    const int last_bit = Coverage::word_cells - 1;
    const int start = column * Coverage::word_cells;
    return ~0u << std::max(left - start, 0) & ~0u >> (last_bit - std::min(right - start, last_bit));
}

/// The bits at which a row of `wide_opening` open cells starts, in both of two rows.
uint32_t wide_starts(const Coverage& coverage, int column, int upper, int lower) {
    const uint32_t* own = coverage.column(column);
    const uint32_t* next = coverage.column(column + 1);
    const uint64_t open = ~(uint64_t{next[upper] | next[lower]} << Coverage::word_cells | own[upper] | own[lower]);
    const uint64_t pairs = open & open >> 1;
    return static_cast<uint32_t>(pairs & pairs >> 2);
}

} // namespace

bool has_wide_opening(const Coverage& coverage, CellRect cells) {
    // These bound the top left corners of the squares that reach into the cells.
    const int reach = wide_opening - 1;
    const ivec2 first = glm::max(ivec2(cells.left, cells.top) - reach, 0);
    const ivec2 last = glm::min(ivec2(cells.right, cells.bottom), coverage.size() - wide_opening);
    if (last.x < first.x || last.y < first.y) return false;

    const int step = std::max(wide_opening, cells.height() / most_sampled_rows);
    for (int row = first.y; row < last.y + step; row += step) {
        const int y = std::min(row, last.y);
        for (int column = first.x / Coverage::word_cells; column <= last.x / Coverage::word_cells; ++column) {
            if ((wide_starts(coverage, column, y, y + reach) & bits_between(first.x, last.x, column)) != 0) return true;
        }
    }
    return false;
}

std::optional<CellRect> open_bounds(const Coverage& coverage, CellRect cells) {
    std::optional<CellRect> bounds;
    for (int column = cells.left / Coverage::word_cells; column <= cells.right / Coverage::word_cells; ++column) {
        const uint32_t* words = coverage.column(column);
        const uint32_t wanted = bits_between(cells.left, cells.right, column);
        uint32_t covered = ~0u;
        for (int y = cells.top; y <= cells.bottom; ++y) covered &= words[y];
        const uint32_t open = ~covered & wanted;
        if (open == 0) continue;

        const int start = column * Coverage::word_cells;
        if (!bounds) bounds = {static_cast<uint16_t>(start + std::countr_zero(open)), 0, cells.bottom, cells.top};
        bounds->right = static_cast<uint16_t>(start + Coverage::word_cells - 1 - std::countl_zero(open));
        uint16_t top = cells.top;
        uint16_t bottom = cells.bottom;
        while (top < bounds->top && (~words[top] & wanted) == 0) ++top;
        while (bottom > bounds->bottom && (~words[bottom] & wanted) == 0) --bottom;
        bounds->top = top;
        bounds->bottom = bottom;
    }
    return bounds;
}

CellRect first_open_cell(const Coverage& coverage, CellRect bounds) {
    uint16_t x = bounds.left;
    while (coverage.covers(x, bounds.top)) ++x;
    return {x, x, bounds.top, bounds.top};
}

void cover_cells(Coverage& coverage, CellRect cells) {
    for (int column = cells.left / Coverage::word_cells; column <= cells.right / Coverage::word_cells; ++column) {
        uint32_t* words = coverage.column(column);
        const uint32_t bits = bits_between(cells.left, cells.right, column);
        for (int y = cells.top; y <= cells.bottom; ++y) words[y] |= bits;
    }
}

} // namespace keel
