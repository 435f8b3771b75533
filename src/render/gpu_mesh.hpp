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

/// A mesh on the GPU. Each level of detail is uploaded when it is first drawn.
class GpuMesh {
public:
    struct Level {
        gpu::Buffer vertices; ///< Interleaved.
        gpu::Slice indices;   ///< Of 32 bits.
        uint32_t index_count = 0;
        gpu::Buffer index_buffer; ///< What holds `indices`, which may be `vertices`.
    };

    explicit GpuMesh(const MeshData& data);

    /// `mesh` is the one that this was made for. If it has no normals, each level gets its faces' own.
    const Level& level(gpu::Device& device, const Mesh& mesh, uint32_t level);

    VertexLayout layout;
    /// Each triangle of the whole mesh has one normal, so lighting its corners gives the same pixels as lighting each
    /// pixel.
    bool faceted = false;

private:
    Level upload(gpu::Device& device, const MeshData& data, std::span<const uint32_t> indices);

    gpu::Buffer shared_vertices_;
    std::vector<Level> levels_;
};

} // namespace keel
