#pragma once

#include "render/gpu_mesh.hpp"
#include "render/shared_cache.hpp"

namespace keel {

/// The GPU's copies of meshes. Those with equal content share one, so that a `box()` for each of a thousand
/// colours is uploaded once.
class MeshCopies {
public:
    GpuMesh& of(const Mesh& mesh);
    /// Call it before each frame.
    void drop_unused();

private:
    struct Original {
        std::weak_ptr<const MeshData> data;
        std::weak_ptr<GpuMesh> copy;
    };

    std::shared_ptr<GpuMesh> find_or_make(const Mesh& mesh);

    SharedCache<MeshData, std::shared_ptr<GpuMesh>> copies_;
    std::unordered_map<size_t, Original> newest_by_hash_;
};

} // namespace keel
