#pragma once

#include "terrain/height_tiles.hpp"

namespace keel {

/// The greatest gap between a patch and `fine`: samples `ratio` (2 or 4) times as dense, `step` cells apart, in a
/// tile's layout. The grid's edge may cut the patch short.
float patch_deviation(const float* fine, int ratio, int step, ivec2 cells_to_edge);

} // namespace keel
