#pragma once

#include "editor/tool.hpp"

namespace keel {

/// Lines at powers of ten on the plane Y = 0, or on the plane that an orthographic view faces squarely. They fade with
/// distance, and stop at the edges of terrain and water.
void draw_ground_grid(Scene& scene, const SceneView& scene_view);

} // namespace keel
