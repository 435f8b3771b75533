#pragma once

#include "compass.hpp"

#include <keel/scene/scene.hpp>

namespace broadside {

/// How far above the sea's surface the things that float flat on it are drawn.
inline constexpr float foam_height = 0.06f;

/// The sea's alone, so that the magic circle lies on it and not on ships or monsters.
inline constexpr int sea_layer = 1;

/// Water out to the horizon: clear over the shallows, and opaque before the terrain ends.
void add_sea(Scene& scene);

} // namespace broadside
