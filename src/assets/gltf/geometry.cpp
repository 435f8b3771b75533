#include "assets/gltf/geometry.hpp"

#include "assets/gltf/rest_pose.hpp"

#include <algorithm>

namespace keel::gltf {
namespace {

std::optional<Topology> topology_of_mode(int mode) {
    switch (mode) {
        case TINYGLTF_MODE_TRIANGLES:
            return Topology::Triangles;
        case TINYGLTF_MODE_TRIANGLE_STRIP:
            return Topology::TriangleStrip;
        case TINYGLTF_MODE_TRIANGLE_FAN:
            return Topology::TriangleFan;
        default:
            if (mode > TINYGLTF_MODE_TRIANGLE_FAN) fail("a primitive has the unknown mode {}", mode);
            return std::nullopt;
    }
}

/// Renumbers `indices` to count in the vertices that they use, and returns those.
std::vector<uint32_t> keep_used_vertices(std::vector<uint32_t>& indices, size_t stored_count) {
    std::vector<uint32_t> used = indices;
    std::ranges::sort(used);
    used.erase(std::unique(used.begin(), used.end()), used.end());
    if (used.back() >= stored_count) fail("index {} is out of range for {} vertices", used.back(), stored_count);
    for (uint32_t& index : indices) index = static_cast<uint32_t>(std::ranges::lower_bound(used, index) - used.begin());
    return used;
}

} // namespace

std::optional<Geometry> describe_geometry(const Document& document, const tinygltf::Primitive& primitive, int node,
                                          int uv_set, Warnings& warnings) {
    const std::optional<Topology> topology = topology_of_mode(primitive.mode);
    if (!topology) warnings.insert("its points and lines are left out");
    if (!topology || !primitive.attributes.contains("POSITION")) return std::nullopt;

    Geometry geometry{primitive.attributes, primitive.indices, *topology, uv_set};
    const tinygltf::Node& source = document.nodes[node];
    const std::vector<double>& weights = source.weights.empty() ? document.meshes[source.mesh].weights : source.weights;
    if (std::ranges::any_of(weights, [](double weight) { return weight != 0; })) {
        geometry.morph_targets = primitive.targets;
        geometry.morph_weights = weights;
    }
    if (source.skin >= 0) geometry.skinned_node = node;
    return geometry;
}

size_t element_count(const Document& document, const Geometry& geometry) {
    const tinygltf::Accessor& positions = document.accessors[geometry.attributes.at("POSITION")];
    if (geometry.indices < 0) return positions.count;
    const size_t corners = document.accessors[geometry.indices].count;
    const bool is_read_in_place = positions.bufferView >= 0 && !positions.sparse.isSparse;
    return is_read_in_place ? corners : std::max(corners, positions.count);
}

MeshData read_geometry(const Document& document, const Hierarchy& hierarchy, const Geometry& geometry) {
    const Attributes& attributes = geometry.attributes;
    const size_t stored_count = document.accessors[attributes.at("POSITION")].count;

    MeshData data{.topology = geometry.topology};
    std::vector<uint32_t> picks;
    if (geometry.indices >= 0) {
        data.indices = Accessor(document, geometry.indices, "indices", {TINYGLTF_TYPE_SCALAR}).read_indices();
        // Many small primitives can index one long array, and must not each take a copy of it.
        if (data.indices.size() < stored_count) picks = keep_used_vertices(data.indices, stored_count);
    }

    const VertexReader vertices{document, stored_count, picks};
    data.positions = vertices.read<vec3>(attributes, "POSITION", {TINYGLTF_TYPE_VEC3});
    data.normals = vertices.read<vec3>(attributes, "NORMAL", {TINYGLTF_TYPE_VEC3});
    data.uvs = vertices.read<vec2>(attributes, fmt::format("TEXCOORD_{}", geometry.uv_set), {TINYGLTF_TYPE_VEC2});
    data.colors = vertices.read<Color>(attributes, "COLOR_0", {TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4});

    apply_morphs(data, vertices, geometry.morph_targets, geometry.morph_weights);
    if (geometry.skinned_node >= 0) apply_skin(data, vertices, attributes, hierarchy, geometry.skinned_node);
    return data;
}

} // namespace keel::gltf
