#pragma once

#include <keel/assets/mesh.hpp>

#include "gpu/device.hpp"

namespace keel {

/// Which attributes follow the position and normal of each vertex.
struct VertexLayout {
    bool uvs = false;
    bool colors = false;

    gpu::VertexStream stream() const;
};

/// A mesh in one buffer: interleaved vertices, then 32-bit indices.
struct GpuMesh {
    gpu::Buffer buffer;
    VertexLayout layout;
    size_t index_offset = 0;
    uint32_t index_count = 0;
    /// Each triangle has one normal, so lighting its corners gives the same pixels as lighting each pixel.
    bool faceted = false;
};

/// A mesh with no normals gets its faces' own.
GpuMesh upload_mesh(gpu::Device& device, const MeshData& data);

} // namespace keel
