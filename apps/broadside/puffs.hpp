#pragma once

#include "compass.hpp"

#include <keel/scene/scene.hpp>

namespace broadside {

// Foam, smoke and spray. Each puff swells and then shrinks away, which needs no blending.

/// A patch on the sea's surface under `position`.
void add_foam(Scene& scene, vec3 position, vec3 drift, float radius);
/// A cloud of puffs of about `radius` each, thrown up and out.
void add_burst(Scene& scene, vec3 position, Color color, float radius);

void update_puffs(Scene& scene, float dt);

} // namespace broadside
