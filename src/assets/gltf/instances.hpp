#pragma once

#include "assets/gltf/document.hpp"

namespace keel::gltf {

/// How many times EXT_mesh_gpu_instancing shows a node's mesh, found without reading them. Zero if it lists none.
size_t count_instances(const Document& document, int node);

/// Their poses in the node's space.
std::vector<Transform> read_instances(const Document& document, int node);

} // namespace keel::gltf
