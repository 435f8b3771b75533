#pragma once

#include "render/terrain_pass.hpp"

namespace keel {

/// Draws the view's decals, in order, by drawing the cells of `terrains` under each one again.
void draw_decals(const ViewFrame& frame, std::span<const DrawnTerrain> terrains);

} // namespace keel
