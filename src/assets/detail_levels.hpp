#pragma once

#include <keel/assets/mesh.hpp>

#include <span>

namespace keel {

/// The triangles of one level of a mesh, as indices of the mesh's own vertices. Level 0 is the whole mesh, and any
/// other must have been made.
std::span<const uint32_t> level_indices(const Mesh& mesh, uint32_t level);

} // namespace keel
