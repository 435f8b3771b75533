#pragma once

#include "assets/gltf/hierarchy.hpp"
#include "assets/gltf/vertices.hpp"

namespace keel::gltf {

/// All that decides a primitive's triangles. Primitives that agree on it share one mesh, whatever their materials.
struct Geometry {
    Attributes attributes{};
    int indices = -1;
    Topology topology = Topology::Triangles;
    int uv_set = 0;
    std::vector<Attributes> morph_targets{}; ///< Empty if every weight is zero.
    std::vector<double> morph_weights{};
    int skinned_node = -1;

    auto operator<=>(const Geometry&) const = default;
};

/// The triangles of a primitive as `node` shows it. Nothing if it has none.
std::optional<Geometry> describe_geometry(const Document& document, const tinygltf::Primitive& primitive, int node,
                                          int uv_set, Warnings& warnings);

/// About how many elements `read_geometry` unpacks, found without reading them.
size_t element_count(const Document& document, const Geometry& geometry);

MeshData read_geometry(const Document& document, const Hierarchy& hierarchy, const Geometry& geometry);

} // namespace keel::gltf
