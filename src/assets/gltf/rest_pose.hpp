#pragma once

#include "assets/gltf/hierarchy.hpp"
#include "assets/gltf/vertices.hpp"

namespace keel::gltf {

/// Adds each morph target by its weight.
void apply_morphs(MeshData& data, const VertexReader& vertices, std::span<const Attributes> targets,
                  std::span<const double> weights);

/// Moves the vertices to where the joints of `node`'s skin hold them, in that node's space.
void apply_skin(MeshData& data, const VertexReader& vertices, const Attributes& attributes, const Hierarchy& hierarchy,
                int node);

} // namespace keel::gltf
