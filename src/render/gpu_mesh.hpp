#pragma once

#include <keel/assets/mesh.hpp>

#include "gpu/device.hpp"

namespace keel {

/// The interleaved vertices of a mesh with these features of mesh_shared.h.
gpu::VertexStream mesh_vertex_layout(uint32_t features);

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

    /// `mesh` is the one that this was made for. Rigid triangles with no normals get their faces' own.
    const Level& level(gpu::Device& device, const Mesh& mesh, uint32_t level);
    /// Its morph targets as the shaders read them, uploaded on first use.
    const gpu::Image& morph_texels(gpu::Device& device, const MeshData& data);

    /// The bits of mesh_shared.h that say what its vertices hold.
    uint32_t features = 0;
    /// Each triangle of the whole mesh has one normal, so lighting its corners gives the same pixels as lighting each
    /// pixel.
    bool faceted = false;

private:
    Level upload(gpu::Device& device, const MeshData& data, std::span<const uint32_t> indices);

    gpu::Buffer shared_vertices_;
    gpu::Image morph_texels_;
    std::vector<Level> levels_;
};

} // namespace keel
