#pragma once

#include "render/mesh_copies.hpp"
#include "render/mesh_instances.hpp"
#include "render/mesh_material.hpp"

namespace keel {

/// Draws mesh nodes, one instanced call for each batch. Every way of drawing shares the GPU's copies of the meshes, and
/// gives a vertex exactly the same position.
class MeshPass {
public:
    /// Has the last word on a pipeline. It is called once for each kind of mesh in a call, not for each batch.
    using Adjust = FunctionRef<void(gpu::PipelineDescription&)>;

    /// Sorts the view's instances. Call it before drawing them.
    void prepare(gpu::Device& device, const DrawList& list) { instances_.prepare(device, list); }
    bool has_opaque() const { return !instances_.batches().opaque().empty(); }
    void draw_opaque(const ViewFrame& frame) { draw_shaded(frame, instances_.batches().opaque()); }
    void draw_blended(const ViewFrame& frame) { draw_shaded(frame, instances_.batches().blended()); }

    // For the next two, prepare the instances from `frame.list`, and bind that list's view uniforms.

    /// Draws only depth, with the holes of masks. Blended surfaces, points, lines and materials that cast no shadow are
    /// left out. The shaders read no lights and no shadows.
    void draw_casters(const ViewFrame& frame, const MeshInstances& casters, Adjust adjust);

    /// Draws the opaque triangles among `chosen` again, at equal depth and without writing it, so only where they show.
    /// `adjust` sets the fragment shader, the blending, constants from `first_free_mesh_constant_id` and bindings from
    /// `first_free_mesh_binding`. Set those bindings first; the push constants are the mesh's. The pipeline starts as
    /// `describe_lit_pipeline`. The shader may include mesh_surface.glsl, for `eye_relative` and `shown_normal()`.
    void draw_again(const ViewFrame& frame, const MeshInstances& chosen, Adjust adjust);

    void drop_unused() { meshes_.drop_unused(); }

private:
    void draw_shaded(const ViewFrame& frame, std::span<const Batch> batches);
    void each_draw(const ViewFrame& frame, const MeshInstances& instances, std::span<const Batch> batches,
                   FunctionRef<void(const MeshDraw&)> draw);

    MeshCopies meshes_;
    MeshInstances instances_;
};

} // namespace keel
