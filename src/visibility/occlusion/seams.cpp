#include "visibility/occlusion/seams.hpp"

#include "visibility/occlusion/seam_cells.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace keel {
namespace {

/// Things that stand on a far larger one, as houses do on the ground, leave no seam with it.
constexpr float most_size_ratio = 16;
/// As a share of a hull's size.
constexpr float touching_distance = 1e-3f;
/// Each gap uses one up, and each rectangle that is closed gives one back.
constexpr int full_patience = 96;
/// In cells. An open cell this near to a gap is taken for more of it.
constexpr int gap_reach = 8;
/// A rectangle with more pieces than this ending in it is halved before it is tried.
constexpr ptrdiff_t most_pieces_at_once = 32;

/// A table, because not every instruction set can shift each lane by its own count.
constexpr auto lane_bits = [] {
    std::array<uint32_t, 32> bits{};
    for (size_t lane = 0; lane < bits.size(); ++lane) bits[lane] = 1u << lane;
    return bits;
}();

bool cells_meet(CellRect a, CellRect b, int reach = 0) {
    return std::max(a.left, b.left) <= std::min(a.right, b.right) + reach &&
           std::max(a.top, b.top) <= std::min(a.bottom, b.bottom) + reach;
}

bool cells_hold(CellRect outer, CellRect inner) {
    return outer.left <= inner.left && inner.right <= outer.right && outer.top <= inner.top &&
           inner.bottom <= outer.bottom;
}

std::array<CellRect, 2> halves_of(CellRect cells) {
    std::array halves{cells, cells};
    if (cells.width() > cells.height()) {
        halves[0].right = static_cast<uint16_t>((cells.left + cells.right) / 2);
        halves[1].left = static_cast<uint16_t>(halves[0].right + 1);
    } else {
        halves[0].bottom = static_cast<uint16_t>((cells.top + cells.bottom) / 2);
        halves[1].top = static_cast<uint16_t>(halves[0].bottom + 1);
    }
    return halves;
}

} // namespace

void Seams::begin(const CellView& view) {
    eye_ = view.eye;
    some_touch_ = false;
    joined_tiles_.fill(0);
    patience_ = full_patience;
    pieces_.clear();
    cells_of_piece_.clear();
    recent_.size.fill(0);
    gaps_.clear();
    proof_.begin(view);
}

void Seams::note(const PlacedHull& placed, const Affine& world, CellRect cells) {
    const uint32_t touched = touched_recently(placed.hull->bounds, world);
    if (touched != 0) mark_joined(cells);
    for (uint32_t lanes = touched; lanes != 0; lanes &= lanes - 1) {
        const size_t age = (pieces_.size() - 1 - std::countr_zero(lanes)) % RecentBoxes::width;
        mark_joined(cells_of_piece_[pieces_.size() - 1 - age]);
    }
    pieces_.push_back({placed, &world});
    cells_of_piece_.push_back(cells);
}

void Seams::mark_joined(CellRect cells) {
    some_touch_ = true;
    for (int row = cells.top / tile_cells; row <= cells.bottom / tile_cells; ++row) {
        joined_tiles_[row] |= tile_columns(cells);
    }
}

// Gives a bit for each lane of the recent boxes, and makes this box one of them.
uint32_t Seams::touched_recently(const Box& bounds, const Affine& world) {
    vec3 center;
    vec3 half_size;
    for (int axis = 0; axis < 3; ++axis) {
        const vec4& row = world.rows[axis];
        center[axis] = glm::dot(vec3(row), bounds.center()) + (row.w - eye_[axis]);
        half_size[axis] = glm::dot(glm::abs(vec3(row)), bounds.size()) / 2;
    }
    const float size = std::max({half_size.x, half_size.y, half_size.z});
    half_size += size * touching_distance;

    uint32_t touching = 0;
    for (size_t lane = 0; lane < RecentBoxes::width; ++lane) {
        const auto meets = [&](int axis) {
            const float distance = std::abs(recent_.center[axis][lane] - center[axis]);
            return int{distance <= recent_.half_size[axis][lane] + half_size[axis]};
        };
        const float other = recent_.size[lane];
        const int is_comparable = int{other < size * most_size_ratio} & int{other > size / most_size_ratio};
        touching |= lane_bits[lane] & -(meets(0) & meets(1) & meets(2) & is_comparable);
    }

    const size_t lane = pieces_.size() % RecentBoxes::width;
    for (int axis = 0; axis < 3; ++axis) {
        recent_.center[axis][lane] = center[axis];
        recent_.half_size[axis][lane] = half_size[axis];
    }
    recent_.size[lane] = size;
    return touching;
}

bool Seams::close(CellRect cells, float depth, Coverage& coverage) {
    if (has_wide_opening(coverage, cells)) return false;
    const std::optional<CellRect> bounds = open_bounds(coverage, cells);
    if (!bounds) return true;
    const CellRect first_cell = first_open_cell(coverage, *bounds);
    if (!any_near(first_cell)) return false;
    if (has_wide_opening(coverage, first_cell) || meets_gap(*bounds, first_cell, depth, coverage)) return false;

    chosen_.clear();
    for (uint32_t index = 0; index < cells_of_piece_.size(); ++index) {
        if (cells_meet(cells_of_piece_[index], *bounds, 1)) chosen_.push_back(index);
    }
    // A real slit shows in any of its cells, so one is tried alone.
    const bool closed = close_part(first_cell, 0, depth, coverage) && close_part(*bounds, 0, depth, coverage);
    patience_ = std::min(patience_ + (closed ? 1 : -1), full_patience);
    return closed;
}

// The pieces that may matter are those in `chosen_` from `first_chosen` on.
bool Seams::close_part(CellRect part, size_t first_chosen, float depth, Coverage& coverage) {
    const std::optional<CellRect> bounds = open_bounds(coverage, part);
    if (!bounds) return true;

    const size_t end = chosen_.size();
    for (size_t place = first_chosen; place < end; ++place) {
        const uint32_t index = chosen_[place];
        if (cells_meet(cells_of_piece_[index], *bounds, 1)) chosen_.push_back(index);
    }
    const bool closed = close_open(*bounds, end, depth, coverage);
    chosen_.resize(end);
    return closed;
}

bool Seams::close_open(CellRect bounds, size_t first_chosen, float depth, Coverage& coverage) {
    const std::span<const uint32_t> chosen = std::span(chosen_).subspan(first_chosen);
    const bool is_one_cell = bounds.width() == 1 && bounds.height() == 1;
    const auto ends_within = [&](uint32_t index) { return !cells_hold(cells_of_piece_[index], bounds); };
    const bool is_worth_trying = is_one_cell || std::ranges::count_if(chosen, ends_within) <= most_pieces_at_once;
    if (is_worth_trying && proof_.hides(pieces_, chosen, bounds, depth)) {
        cover_cells(coverage, bounds);
        return true;
    }
    if (is_one_cell) {
        gaps_.push_back({bounds, depth, next_passed(chosen, depth), static_cast<uint32_t>(pieces_.size())});
        return false;
    }
    if (has_wide_opening(coverage, bounds)) return false;
    const auto [first, second] = halves_of(bounds);
    return close_part(first, first_chosen, depth, coverage) && close_part(second, first_chosen, depth, coverage);
}

// The next depth at which the sweep will have passed one of the pieces.
float Seams::next_passed(std::span<const uint32_t> chosen, float depth) const {
    float next = std::numeric_limits<float>::infinity();
    for (const uint32_t index : chosen) {
        const PlacedHull& placed = pieces_[index].placed;
        const float passed = placed.deepest_seeming(placed.farthest);
        if (passed > depth) next = std::min(next, passed);
    }
    return next;
}

bool Seams::meets_gap(CellRect bounds, CellRect first_cell, float depth, const Coverage& coverage) {
    for (size_t index = gaps_.size(); index-- > 0;) {
        Gap& gap = gaps_[index];
        if (!cells_meet(gap.cell, bounds) && !cells_meet(gap.cell, first_cell, gap_reach)) continue;
        if (still_stands(gap, depth, coverage)) return true;
        gap = gaps_.back();
        gaps_.pop_back();
    }
    return false;
}

bool Seams::still_stands(Gap& gap, float depth, const Coverage& coverage) const {
    for (uint32_t& index = gap.pieces_seen; index < pieces_.size(); ++index) {
        if (cells_meet(cells_of_piece_[index], gap.cell)) {
            gap.until_depth = std::min(gap.until_depth, next_passed({&index, 1}, gap.found_depth));
        }
    }
    return depth <= gap.until_depth && !coverage.covers(gap.cell.left, gap.cell.top);
}

} // namespace keel
