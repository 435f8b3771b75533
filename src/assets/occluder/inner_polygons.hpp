#pragma once

#include "assets/occluder/flat_regions.hpp"
#include "assets/occluder/hull.hpp"

namespace keel {

/// Overlapping convex polygons within a region that has holes or notches, each bounded by the lines of its border.
std::vector<Hull> inner_polygons(const WeldedMesh& mesh, const FlatRegion& region);

} // namespace keel
