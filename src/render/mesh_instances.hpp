#pragma once

#include "gpu/device.hpp"
#include "render/batches.hpp"

namespace keel {

/// A draw list's meshes, or some of them, sorted into batches and sent to the GPU for this frame. `MeshPass` draws
/// them. It may be prepared again once they are drawn, even during a pass. Keep one, so that its memory is reused.
class MeshInstances {
public:
    void prepare(gpu::Device& device, const DrawList& list);
    /// Only the instances, rigid or deformed, for which `is_chosen` holds.
    void prepare(gpu::Device& device, const DrawList& list, FunctionRef<bool(const Instance&)> is_chosen);
    /// Only these, which are copies of the list's own.
    void prepare(gpu::Device& device, const DrawList& list, std::span<const Instance> rigid,
                 std::span<const DeformedInstance> deformed);

    const Batches& batches() const { return batches_; }
    bool has_tints() const { return tints_.buffer != nullptr; }

    /// The vertex streams that follow the mesh's own, for a pipeline with these features of mesh_shared.h.
    static void describe_streams(gpu::PipelineDescription& description, uint32_t features);
    /// Sets those streams, and the poses if there are any.
    void bind(gpu::Pass& pass) const;

private:
    void upload(gpu::Device& device, const DrawList& list, InstanceSet set);
    void upload_poses(gpu::Device& device, const DrawList& list, const InstanceSet& set);

    Batches batches_;
    gpu::Slice matrices_;
    gpu::Slice tints_;
    gpu::Slice pose_places_;
    gpu::Image pose_texels_;
    std::vector<Instance> chosen_rigid_;
    std::vector<DeformedInstance> chosen_deformed_;
};

} // namespace keel
