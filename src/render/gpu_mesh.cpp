#include "render/gpu_mesh.hpp"

#include "shared.h"

#include <cstring>

namespace keel {
namespace {

vec3 face_normal(glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
    const vec3 normal = glm::normalize(glm::cross(b - a, c - a));
    return is_finite(normal) ? normal : vec3(0);
}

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
    MeshPacker(const MeshData& data, std::byte* output) : data_(data), next_(output) {}

    void pack_shared_vertices() {
        for (uint32_t index = 0; index < data_.positions.size(); ++index) put_vertex(index, data_.normals[index]);
        for (const uint32_t index : data_.indices) put(index);
    }

    void pack_separate_faces() {
        for (size_t first = 0; first < data_.indices.size(); first += 3) {
            const auto corners = std::span(data_.indices).subspan(first, 3);
            const auto& points = data_.positions;
            const vec3 normal = face_normal(points[corners[0]], points[corners[1]], points[corners[2]]);
            for (const uint32_t index : corners) put_vertex(index, normal);
        }
        for (uint32_t index = 0; index < data_.indices.size(); ++index) put(index);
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

GpuMesh upload_mesh(gpu::Device& device, const MeshData& data) {
    const VertexLayout layout{.uvs = !data.uvs.empty(), .colors = !data.colors.empty()};
    const bool has_normals = !data.normals.empty();
    const size_t vertex_bytes = (has_normals ? data.positions.size() : data.indices.size()) * layout.stream().stride;

    std::vector<std::byte> bytes(vertex_bytes + data.indices.size() * sizeof(uint32_t));
    MeshPacker packer(data, bytes.data());
    if (has_normals) {
        packer.pack_shared_vertices();
    } else {
        packer.pack_separate_faces();
    }
    return {.buffer = device.create_buffer(bytes),
            .layout = layout,
            .index_offset = vertex_bytes,
            .index_count = static_cast<uint32_t>(data.indices.size()),
            .faceted = is_faceted(data)};
}

} // namespace keel
