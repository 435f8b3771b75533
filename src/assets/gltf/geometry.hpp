#pragma once

#include "assets/gltf/vertices.hpp"

namespace keel::gltf {

/// All that decides a primitive's mesh. Primitives that agree on it share one, whatever their materials.
struct Geometry {
    Attributes attributes{};
    int indices = -1;
    Topology topology = Topology::Triangles;
    std::vector<Attributes> morph_targets{};
    int draco_view = -1;
    Attributes draco_ids{};
    std::array<int, 2> uv_sets{0, 1}; ///< Which of the file's become `uvs` and `second_uvs`.
    bool is_skinned = false;

    auto operator<=>(const Geometry&) const = default;
};

Geometry describe_geometry(const Document& document, const Json& primitive);

/// About how many elements `read_geometry` unpacks, found without reading them. It must have positions.
uint64_t element_count(const Document& document, const Geometry& geometry);

MeshData read_geometry(const Document& document, const Geometry& geometry);

} // namespace keel::gltf
