#pragma once

#include "compass.hpp"

#include <keel/scene/scene.hpp>

#include <vector>

namespace broadside {

/// The way to fire for the low arc that lands a shell on `target`. Out of range, 45 degrees up.
vec3 direction_to_hit(vec3 gun, vec3 target);

/// `direction` is a unit vector.
void add_shell(Scene& scene, vec3 position, vec3 direction);

/// Flies every shell on, and returns where any came down.
std::vector<vec3> update_shells(Scene& scene, float dt);

} // namespace broadside
