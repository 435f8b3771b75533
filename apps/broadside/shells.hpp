#pragma once

#include "compass.hpp"

#include <keel/scene/scene.hpp>

#include <vector>

namespace broadside {

/// The elevation of the low arc that lands a shell at `offset` from the gun. Out of range, 45 degrees.
Angle elevation_to_hit(vec3 offset);

/// `direction` is a unit vector.
void add_shell(Scene& scene, vec3 position, vec3 direction);

/// Flies every shell on, and returns where any came down.
std::vector<vec3> update_shells(Scene& scene, float dt);

} // namespace broadside
