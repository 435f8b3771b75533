#include "assets/gltf/geometry.hpp"

#include "assets/gltf/skins.hpp"

#include <algorithm>

namespace keel::gltf {
namespace {

Topology topology_of_mode(const Json& mode) {
    using enum Topology;
    constexpr std::array by_mode{Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan};
    if (!mode) return Triangles;
    if (mode.whole() >= std::ssize(by_mode)) fail("{} is the unknown mode {}", mode.place(), mode.whole());
    return by_mode[mode.whole()];
}

Attributes read_attributes(const Document& document, const Json& object) {
    Attributes attributes;
    for (const auto& [name, accessor] : object.members()) attributes[name] = accessor.index(document.accessors);
    return attributes;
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

void read_vertices(const VertexReader& vertices, const Geometry& geometry, MeshData& data) {
    data.positions = vertices.read<vec3>("POSITION", {"VEC3"});
    data.normals = vertices.read<vec3>("NORMAL", {"VEC3"});
    data.uvs = vertices.read<vec2>(fmt::format("TEXCOORD_{}", geometry.uv_sets[0]), {"VEC2"});
    data.second_uvs = vertices.read<vec2>(fmt::format("TEXCOORD_{}", geometry.uv_sets[1]), {"VEC2"});
    data.colors = vertices.read<Color>("COLOR_0", {"VEC3", "VEC4"});
    // Without normals, glTF has a primitive's tangents ignored.
    if (!data.normals.empty()) data.tangents = vertices.read<vec4>("TANGENT", {"VEC4"});
    // Exporters write NaN where UVs have no area. Normal maps then follow the UVs.
    if (!std::ranges::all_of(data.tangents, [](vec4 tangent) { return is_finite(tangent); })) data.tangents = {};
    if (geometry.is_skinned) data.skinning = read_skinning(vertices);

    for (const Attributes& attributes : geometry.morph_targets) {
        const VertexReader offsets{vertices.document, attributes, vertices.stored_count, vertices.picks};
        MorphTarget& target = data.morph_targets.emplace_back();
        target.positions = offsets.read<vec3>("POSITION", {"VEC3"});
        if (!data.normals.empty()) target.normals = offsets.read<vec3>("NORMAL", {"VEC3"});
    }
}

MeshData read_draco_geometry(const Document& document, const Geometry& geometry) {
    const DracoMesh draco(document, geometry.draco_view, element_count(document, geometry));
    MeshData data{.indices = draco.indices()};
    if (data.indices.empty()) return {};
    read_vertices({document, geometry.attributes, draco.vertex_count(), {}, &draco, &geometry.draco_ids}, geometry,
                  data);
    return data;
}

} // namespace

Geometry describe_geometry(const Document& document, const Json& primitive) {
    Geometry geometry{.attributes = read_attributes(document, primitive["attributes"].required()),
                      .indices = primitive["indices"].index(document.accessors),
                      .topology = topology_of_mode(primitive["mode"])};
    for (const Json& target : primitive["targets"].items()) {
        geometry.morph_targets.push_back(read_attributes(document, target));
    }
    if (const Json draco = primitive.extension("KHR_draco_mesh_compression")) {
        geometry.draco_view = draco["bufferView"].required().index(document.views);
        for (const auto& [name, id] : draco["attributes"].required().members()) geometry.draco_ids[name] = id.whole();
    }
    return geometry;
}

uint64_t element_count(const Document& document, const Geometry& geometry) {
    const AccessorLayout& positions = document.layouts[geometry.attributes.at("POSITION")];
    const uint64_t corners = geometry.indices < 0 ? positions.count : document.layouts[geometry.indices].count;
    const auto unpacked = [&](const Attributes& attributes) -> uint64_t {
        const auto is_in_place = [&](const auto& named) { return document.layouts[named.second].is_read_in_place(); };
        return std::ranges::all_of(attributes, is_in_place) ? std::min<uint64_t>(corners, positions.count)
                                                            : positions.count;
    };
    // A target holds about half of what a vertex does.
    uint64_t morphed = 0;
    for (const Attributes& target : geometry.morph_targets) morphed += unpacked(target) / 2;
    return std::max(corners, unpacked(geometry.attributes)) + morphed;
}

MeshData read_geometry(const Document& document, const Geometry& geometry) {
    if (geometry.draco_view >= 0) return read_draco_geometry(document, geometry);
    const size_t stored_count = document.layouts[geometry.attributes.at("POSITION")].count;

    MeshData data{.topology = geometry.topology};
    std::vector<uint32_t> picks;
    if (geometry.indices >= 0) {
        data.indices = Accessor(document, geometry.indices, "indices", {"SCALAR"}).read_indices();
        // Many small primitives can index one long array, and must not each take a copy of it.
        if (data.indices.size() < stored_count) picks = keep_used_vertices(data.indices, stored_count);
    }
    read_vertices({document, geometry.attributes, stored_count, picks}, geometry, data);
    return data;
}

} // namespace keel::gltf
