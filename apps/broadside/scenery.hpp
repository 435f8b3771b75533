#pragma once

#include "chart.hpp"

#include <keel/scene/scene.hpp>

#include <cstdint>

namespace broadside {

/// The terrain, with palms along its beaches, woods on its hills and rocks in its surf.
void add_land(Scene& scene, const Chart& chart, const Berth& berth, uint32_t seed);

/// Sun, haze and clouds. The sun stands behind and to the left of one who looks along `heading`.
void add_sky(Scene& scene, Angle heading);

} // namespace broadside
