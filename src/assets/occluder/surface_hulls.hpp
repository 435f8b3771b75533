#pragma once

#include "assets/occluder/flat_regions.hpp"
#include "assets/occluder/hull.hpp"

namespace keel {

/// Whether each region is convex, no two meet in a hollow deeper than `tolerance`, and none is well in front of
/// another.
bool is_convex_patch(const WeldedMesh& mesh, std::span<const FlatRegion> regions, double tolerance);

/// The hull whose faces are these regions, which must each be convex. Its vertices are the mesh's own.
Hull hull_of_regions(const WeldedMesh& mesh, std::span<const FlatRegion> regions);

/// How far the triangles of `region` are from `plane`, at most.
float distance_from_plane(const WeldedMesh& mesh, const FlatRegion& region, const glm::dvec4& plane);

/// The hull of one convex face.
Hull polygon_hull(std::vector<vec3> corners);

} // namespace keel
