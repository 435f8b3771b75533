#pragma once

#include <keel/terrain/terrain_look.hpp>

namespace keel {

/// Throws, naming the field, if the look cannot be drawn.
void check_terrain_look(const TerrainLook& look);

} // namespace keel
