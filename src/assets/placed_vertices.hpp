#pragma once

#include <keel/assets/mesh.hpp>

namespace keel {

/// Widens `bounds` to the vertices that the mesh draws.
void include_placed_vertices(Box& bounds, const Mesh& mesh, const mat4& world);

} // namespace keel
