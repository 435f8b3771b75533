#include "render/gpu_mesh.hpp"

#include "assets/detail/level_surface.hpp"
#include "assets/detail_levels.hpp"
#include "shared.h"

#include <cstring>

namespace keel {
namespace {

bool is_faceted(const MeshData& data) {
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
        for (uint32_t index = 0; index < data_.positions.size(); ++index) put_vertex(index, data_.normals[index]);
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

gpu::VertexStream VertexLayout::stream() const {
    gpu::VertexStream vertices;
    // The shader declares every attribute, so one that is missing points at the vertex's start, and is never read.
    const auto add = [&](uint32_t location, gpu::Format format, bool present) {
        vertices.attributes.push_back({location, format, present ? vertices.stride : 0});
        if (present) vertices.stride += static_cast<uint32_t>(gpu::bytes_per_texel(format));
    };
    add(shader::position_location, gpu::Format::Float3, true);
    add(shader::normal_location, gpu::Format::Float3, true);
    add(shader::uv_location, gpu::Format::Float2, uvs);
    add(shader::color_location, gpu::Format::Float4, colors);
    return vertices;
}

GpuMesh::GpuMesh(const MeshData& data)
    : layout{.uvs = !data.uvs.empty(), .colors = !data.colors.empty()}, faceted(is_faceted(data)) {}

const GpuMesh::Level& GpuMesh::level(gpu::Device& device, const Mesh& mesh, uint32_t level) {
    if (level >= levels_.size()) levels_.resize(level + 1);
    if (!levels_[level].vertices) levels_[level] = upload(device, *mesh.data(), level_indices(mesh, level));
    return levels_[level];
}

// The first level to be drawn shares a buffer with the vertices, so a mesh with no others takes only one.
GpuMesh::Level GpuMesh::upload(gpu::Device& device, const MeshData& data, std::span<const uint32_t> indices) {
    const auto index_count = static_cast<uint32_t>(indices.size());
    if (shared_vertices_) {
        const gpu::Buffer buffer = device.create_buffer(std::as_bytes(indices));
        return {shared_vertices_, buffer.slice(), index_count, buffer};
    }
    const bool has_normals = !data.normals.empty();
    const size_t vertex_bytes = (has_normals ? data.positions.size() : indices.size()) * layout.stream().stride;
    std::vector<std::byte> bytes(vertex_bytes + indices.size_bytes());
    MeshPacker packer(data, indices, bytes.data());
    if (has_normals) {
        packer.pack_shared_vertices();
    } else {
        packer.pack_separate_faces();
    }
    const gpu::Buffer buffer = device.create_buffer(bytes);
    if (has_normals) shared_vertices_ = buffer;
    return {buffer, buffer.slice().from(vertex_bytes), index_count, buffer};
}

} // namespace keel
