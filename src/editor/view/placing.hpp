#pragma once

#include "editor/document.hpp"

#include <span>

namespace keel {

/// Where something dropped along the ray lands: on the first mesh, terrain or water, or else on the plane Y = 0 (Z = 0
/// for a ray along Z, as in a 2D level), or else `fallback_distance` along it.
vec3 surface_point(const Scene& scene, const Ray& ray, float fallback_distance);

/// Rests each node's bounds on the surface under it, or on terrain that it is buried in, or else on Y = 0. One step.
void drop_to_ground(Document& document, std::span<const Node> nodes);

} // namespace keel
