#include "render/gpu_mesh.hpp"

#include "assets/detail/level_surface.hpp"
#include "assets/detail_levels.hpp"
#include "mesh_shared.h"
#include "render/texel_list.hpp"

#include <cstring>

namespace keel {
namespace {

bool has_rigid_faces(const MeshData& data) {
    return data.topology == Topology::Triangles && data.skinning.empty() && data.morph_targets.empty();
}

uint32_t vertex_features(const MeshData& data) {
    uint32_t features = 0;
    if (!data.uvs.empty()) features |= shader::mesh_uvs;
    if (!data.colors.empty()) features |= shader::mesh_colors;
    if (!data.second_uvs.empty()) features |= shader::mesh_second_uvs;
    // glTF says to ignore tangents that come without normals.
    if (!data.tangents.empty() && !data.normals.empty()) features |= shader::mesh_tangents;
    if (!data.skinning.empty()) features |= shader::mesh_joints;
    if (data.topology == Topology::Points) features |= shader::mesh_points;
    if (data.topology == Topology::Lines) features |= shader::mesh_lines;
    if (data.normals.empty() && !has_rigid_faces(data)) features |= shader::mesh_no_normals;
    return features;
}

bool is_faceted(const MeshData& data) {
    if (!has_rigid_faces(data)) return false;
    if (data.normals.empty()) return true;
    for (size_t corner = 0; corner < data.indices.size(); ++corner) {
        const size_t first = corner - corner % 3;
        if (data.normals[data.indices[corner]] != data.normals[data.indices[first]]) return false;
    }
    return true;
}

/// Writes a mesh as `GpuMesh` lays it out.
class MeshPacker {
public:
    MeshPacker(const MeshData& data, std::span<const uint32_t> indices, std::byte* output)
        : data_(data), indices_(indices), next_(output) {}

    void pack_shared_vertices() {
        for (uint32_t index = 0; index < data_.positions.size(); ++index) {
            put_vertex(index, data_.normals.empty() ? vec3(0) : data_.normals[index]);
        }
        for (const uint32_t index : indices_) put(index);
    }

    void pack_separate_faces() {
        for (size_t first = 0; first < indices_.size(); first += 3) {
            const auto corners = indices_.subspan(first, 3);
            const auto& points = data_.positions;
            const vec3 normal = unit_face_normal(points[corners[0]], points[corners[1]], points[corners[2]]);
            for (const uint32_t index : corners) put_vertex(index, normal);
        }
        for (uint32_t index = 0; index < indices_.size(); ++index) put(index);
    }

private:
    void put_vertex(uint32_t index, vec3 normal) {
        put(data_.positions[index]);
        put(normal);
        if (!data_.uvs.empty()) put(data_.uvs[index]);
        if (!data_.colors.empty()) put(data_.colors[index]);
        if (!data_.second_uvs.empty()) put(data_.second_uvs[index]);
        if (!data_.tangents.empty() && !data_.normals.empty()) put(data_.tangents[index]);
        if (!data_.skinning.empty()) {
            const auto& [joints, weights] = data_.skinning[index];
            put(joints[0] | uint32_t{joints[1]} << 16u);
            put(joints[2] | uint32_t{joints[3]} << 16u);
            put(weights);
        }
    }

    template <class T>
    void put(const T& value) {
        std::memcpy(next_, &value, sizeof(T));
        next_ += sizeof(T);
    }

    const MeshData& data_;
    std::span<const uint32_t> indices_;
    std::byte* next_;
};

} // namespace

gpu::VertexStream mesh_vertex_layout(uint32_t features) {
    gpu::VertexStream vertices;
    // The shader declares every attribute, so one that is missing points at the vertex's start, and is never read.
    const auto add = [&](uint32_t location, gpu::Format format, bool present) {
        vertices.attributes.push_back({location, format, present ? vertices.stride : 0});
        if (present) vertices.stride += static_cast<uint32_t>(gpu::bytes_per_texel(format));
    };
    const auto has = [features](uint32_t feature) { return (features & feature) != 0; };
    add(shader::position_location, gpu::Format::Float3, true);
    add(shader::normal_location, gpu::Format::Float3, true);
    add(shader::uv_location, gpu::Format::Float2, has(shader::mesh_uvs));
    add(shader::color_location, gpu::Format::Float4, has(shader::mesh_colors));
    add(shader::second_uv_location, gpu::Format::Float2, has(shader::mesh_second_uvs));
    add(shader::tangent_location, gpu::Format::Float4, has(shader::mesh_tangents));
    add(shader::joints_location, gpu::Format::Uint2, has(shader::mesh_joints));
    add(shader::weights_location, gpu::Format::Float4, has(shader::mesh_joints));
    return vertices;
}

GpuMesh::GpuMesh(const MeshData& data) : features(vertex_features(data)), faceted(is_faceted(data)) {}

const GpuMesh::Level& GpuMesh::level(gpu::Device& device, const Mesh& mesh, uint32_t level) {
    if (level >= levels_.size()) levels_.resize(level + 1);
    if (!levels_[level].vertices) levels_[level] = upload(device, *mesh.data(), level_indices(mesh, level));
    return levels_[level];
}

const gpu::Image& GpuMesh::morph_texels(gpu::Device& device, const MeshData& data) {
    if (morph_texels_) return morph_texels_;
    std::vector<vec4> texels;
    texels.reserve(2 * data.morph_targets.size() * data.positions.size());
    for (const MorphTarget& target : data.morph_targets) {
        for (size_t vertex = 0; vertex < data.positions.size(); ++vertex) {
            texels.emplace_back(target.positions.empty() ? vec3(0) : target.positions[vertex], 0);
            texels.emplace_back(target.normals.empty() ? vec3(0) : target.normals[vertex], 0);
        }
    }
    morph_texels_ = upload_texel_list(device, std::move(texels));
    return morph_texels_;
}

// The first level to be drawn shares a buffer with the vertices, so a mesh with no others takes only one.
GpuMesh::Level GpuMesh::upload(gpu::Device& device, const MeshData& data, std::span<const uint32_t> indices) {
    const auto index_count = static_cast<uint32_t>(indices.size());
    if (shared_vertices_) {
        const gpu::Buffer buffer = device.create_buffer(std::as_bytes(indices));
        return {shared_vertices_, buffer.slice(), index_count, buffer};
    }
    const bool shares_vertices = !data.normals.empty() || !has_rigid_faces(data);
    const size_t vertex_bytes =
        (shares_vertices ? data.positions.size() : indices.size()) * mesh_vertex_layout(features).stride;
    std::vector<std::byte> bytes(vertex_bytes + indices.size_bytes());
    MeshPacker packer(data, indices, bytes.data());
    if (shares_vertices) {
        packer.pack_shared_vertices();
    } else {
        packer.pack_separate_faces();
    }
    const gpu::Buffer buffer = device.create_buffer(bytes);
    if (shares_vertices) shared_vertices_ = buffer;
    return {buffer, buffer.slice().from(vertex_bytes), index_count, buffer};
}

} // namespace keel
