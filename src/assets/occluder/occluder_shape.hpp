#pragma once

#include <keel/assets/mesh.hpp>

#include "assets/occluder/hull.hpp"

namespace keel {

/// What stands for one level of a mesh in the occlusion buffer. It never covers more than that level draws.
///
/// A line of sight through the front of a hull meets the front of a triangle no later. For inner hulls that holds only
/// if it starts outside the mesh's bounds. Hulls may overlap, which leaves no seam between them.
struct OccluderShape {
    /// Largest first. Empty if the mesh hides too little to be worth drawing.
    std::vector<Hull> hulls;
    /// The mesh is open underneath, so its inner hulls also need the line of sight to start above its lowest point.
    bool needs_view_from_above = false;
};

/// Made when first asked for.
const OccluderShape& occluder_shape(const Mesh& mesh, uint32_t level);

} // namespace keel
