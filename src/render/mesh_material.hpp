#pragma once

#include "mesh_shared.h"
#include "render/batches.hpp"
#include "render/gpu_mesh.hpp"
#include "render/view_frame.hpp"

namespace keel {

/// One batch, with all that decides how it is drawn.
struct MeshDraw {
    const ViewFrame& frame;
    const Batch& batch;
    const Look& look;
    GpuMesh& mesh;
};

// These give bits of mesh_shared.h.

/// What decides where the triangles are, and which of them show.
uint32_t shape_features(const MeshDraw& draw);
/// What decides where a shadow caster has holes.
uint32_t hole_features(const Material& material);
/// What decides the colour, tints aside.
uint32_t shading_features(const MeshDraw& draw);

/// Whether shaders with these features read the material's maps.
inline bool reads_maps(uint32_t features) {
    return (features & (shader::mesh_any_map | shader::mesh_custom)) != 0;
}

/// The pipeline that shades a mesh, without its streams.
gpu::PipelineDescription describe_shading(const ViewFrame& frame, uint32_t features);

/// Sets the material's constants and colour texture.
void bind_material(const MeshDraw& draw, uint32_t features);
void bind_maps(const MeshDraw& draw);

} // namespace keel
