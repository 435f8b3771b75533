#include "render/mesh_copies.hpp"

namespace keel {

GpuMesh& MeshCopies::of(const Mesh& mesh) {
    return *copies_.get(mesh.data(), [&] { return find_or_make(mesh); });
}

void MeshCopies::drop_unused() {
    copies_.drop_unused();
    std::erase_if(newest_by_hash_, [](const auto& entry) { return entry.second.data.expired(); });
}

std::shared_ptr<GpuMesh> MeshCopies::find_or_make(const Mesh& mesh) {
    Original& original = newest_by_hash_[mesh.hash()];
    const std::shared_ptr<const MeshData> known = original.data.lock();
    std::shared_ptr<GpuMesh> copy = original.copy.lock();
    if (!copy || !known || *known != *mesh.data()) copy = std::make_shared<GpuMesh>(*mesh.data());
    original = {mesh.data(), copy};
    return copy;
}

} // namespace keel
