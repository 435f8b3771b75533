#pragma once

#include "visibility/occlusion/coverage.hpp"

#include <optional>

namespace keel {

// Cells that are not covered are called open.

/// Whether an opening too wide to be a seam reaches into `cells`. It looks at a few rows only, so it may miss one.
bool has_wide_opening(const Coverage& coverage, CellRect cells);

/// The least rectangle around the open ones of `cells`, if there are any.
std::optional<CellRect> open_bounds(const Coverage& coverage, CellRect cells);

/// The leftmost open cell in the top row of `bounds`, which `open_bounds` gave.
CellRect first_open_cell(const Coverage& coverage, CellRect bounds);

void cover_cells(Coverage& coverage, CellRect cells);

} // namespace keel
