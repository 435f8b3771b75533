#pragma once

#include "render/batches.hpp"
#include "render/gpu_mesh.hpp"
#include "render/view_frame.hpp"

#include <array>

namespace keel {

/// Draws a view's mesh nodes, one instanced call for each batch.
class MeshPass {
public:
    /// Sorts the view's instances. Call it before drawing them.
    void prepare(gpu::Device& device, const DrawList& list);
    bool has_opaque() const { return !batches_.opaque().empty(); }
    void draw_opaque(const ViewFrame& frame) { draw(frame, batches_.opaque()); }
    void draw_blended(const ViewFrame& frame) { draw(frame, batches_.blended()); }

    void drop_unused() { meshes_.drop_unused(); }

private:
    void draw(const ViewFrame& frame, std::span<const Batch> batches);
    void draw_batch(const ViewFrame& frame, const Batch& batch);

    SharedCache<MeshData, GpuMesh> meshes_;
    Batches batches_;
    gpu::Slice matrices_;
    std::array<gpu::Pipeline, shader::mesh_feature_sets> pipelines_{}; ///< Those that this view has used so far.
};

} // namespace keel
