#pragma once

#include <keel/visibility/draw_list.hpp>

#include "water_shared.h"

namespace keel {

/// With the first `wave_count` waves filled.
shader::WaterUniforms water_uniforms(const View& view, const PlacedWater& placed, uint32_t wave_count);

/// The waters that hide blended things: those nearest to the eye, if there are too many.
uint32_t water_veil_count(const DrawList& list);
void set_water_veils(shader::ViewUniforms& uniforms, const DrawList& list);

} // namespace keel
