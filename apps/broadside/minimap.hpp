#pragma once

#include "world.hpp"

namespace broadside {

/// The land and the shallows, with north up.
Texture paint_map(const Chart& chart);

/// Shows the ship, barrels, monsters and their view cones over `map`, which is fitted into a square `area`.
void draw_minimap(Scene& scene, const Texture& map, const Rect& area);

} // namespace broadside
