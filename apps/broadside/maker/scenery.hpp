#pragma once

#include "chart.hpp"

namespace broadside {

/// The terrain and the sea, with palms along the beaches, woods on the hills and rocks in the surf.
void add_land_and_sea(Scene& scene, const Chart& chart, const Berth& berth, uint32_t seed);

enum class Hour { Noon, Night, Dawn };

/// The sun or moon, haze and clouds, placed to flatter the view along `heading`.
void add_sky(Scene& scene, Hour hour, Angle heading);

} // namespace broadside
