#pragma once

#include "scene/query/filter.hpp"

namespace keel {

/// The first triangle of a visible mesh along a finite ray, within `max_distance` metres. The lowest slot wins a tie.
std::optional<Hit> first_mesh_hit(SceneData& scene, const Ray& ray, float max_distance, const QueryFilter& filter);

/// Whether a triangle of a visible mesh lies between two different points, with neither of them on its plane.
bool meshes_block(SceneData& scene, vec3 from, vec3 to, const QueryFilter& filter);

} // namespace keel
