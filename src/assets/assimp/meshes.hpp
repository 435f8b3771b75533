#pragma once

#include "assets/axis_turn.hpp"

#include <assimp/mesh.h>

namespace keel::assimp {

/// One mesh for each of triangles, lines and points that it has. Joints are numbered as its bones are, and a vertex
/// that no bone moves follows one more joint after them.
std::vector<Mesh> read_meshes(const aiMesh& from, const AxisTurn& turn);

} // namespace keel::assimp
