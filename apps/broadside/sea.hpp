#pragma once

#include "chart.hpp"

#include <keel/scene/scene.hpp>

namespace broadside {

/// How far above the sea's surface the things that float flat on it are drawn.
inline constexpr float foam_height = 0.06f;

/// Water out to the horizon: clear over the shallows, and opaque before the terrain ends.
void add_sea(Scene& scene, const Chart& chart);

/// Raises and drops the wave crests, and keeps them gathered round `center`.
void update_waves(Scene& scene, vec2 center, float dt);

} // namespace broadside
