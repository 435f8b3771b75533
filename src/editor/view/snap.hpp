#pragma once

#include "editor/view/surfaces.hpp"

namespace keel {

/// The nearest multiple of `step`, as it would be typed: nine steps of 0.1 are 0.9. A step of zero does not snap.
float snapped_to(float value, float step);

/// Snaps a point of a surface along the two axes that the surface runs along, and puts it back on the surface.
vec3 snapped_on_surface(const Scene& scene, const Hit& hit, float step, const Subtrees& ignored);

/// The axis that a surface faces along. Terrain faces up, however steep it is.
int facing_axis(const Hit& hit);

} // namespace keel
