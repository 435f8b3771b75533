#pragma once

#include <keel/terrain/terrain.hpp>

#include "render/terrain_images.hpp"
#include "terrain/patch_selection.hpp"
#include "terrain_shared.h"

namespace keel {

/// Roughly the rise over one cell that is 45 degrees in the world. It moves in coarse steps as the terrain is scaled.
float slope_unit_for(const GroundPlacement& placement);

shader::TerrainUniforms terrain_uniforms(const Terrain& terrain, const GroundPlacement& placement,
                                         const TerrainImages& images);

} // namespace keel
