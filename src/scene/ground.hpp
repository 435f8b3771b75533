#pragma once

#include "scene/query/filter.hpp"

namespace keel {

/// Where a ray first meets a terrain that the filter accepts. Distances are in units of the direction's length.
std::optional<Hit> first_ground_along(SceneData& scene, const Ray& ray, float max_distance, const QueryFilter& filter);

/// Whether such a terrain lies between two points. See `Terrain::line_of_sight`.
bool ground_blocks(SceneData& scene, vec3 from, vec3 to, const QueryFilter& filter);

} // namespace keel
