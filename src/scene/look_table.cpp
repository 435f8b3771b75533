#include "scene/look_table.hpp"

#include "scene/detail_table.hpp"
#include "scene/hierarchy.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace keel {
namespace {

size_t hash_of(const Mesh& mesh, const Material& material) {
    uint64_t hash = mesh.hash() ^ std::hash<const void*>()(material.texture.image().get());
    hash ^= std::hash<const void*>()(material.shader.state().get()) << 1;
    const auto mix_in = [&hash](float value) {
        hash = std::rotl(hash, 23) * 0x9E3779B97F4A7C15 + std::bit_cast<uint32_t>(value);
    };
    for (int channel = 0; channel < 4; ++channel) mix_in(material.color.to_vec4()[channel]);
    for (int column = 0; column < 3; ++column) {
        mix_in(material.uv_transform[column].x);
        mix_in(material.uv_transform[column].y);
    }
    return static_cast<size_t>(hash);
}

float reach_of(const Mesh& mesh) {
    const Box& box = mesh.bounds();
    return box.is_empty() || mesh.deforms() ? no_reach : glm::length(glm::max(glm::abs(box.min), glm::abs(box.max)));
}

} // namespace

LookTable::LookTable() : detail_(std::make_unique<DetailTable>()) {}

LookTable::~LookTable() = default;

bool LookTable::matches(LookId id, const Mesh& mesh, const Material& material) const {
    const Look& look = looks_[id];
    return look.material == material && is_same_mesh(look.mesh, mesh);
}

LookId LookTable::acquire(const Mesh& mesh, const Material& material) {
    if (!mesh && material == looks_[0].material) return 0;
    const size_t hash = hash_of(mesh, material);
    for (auto [candidate, end] = by_hash_.equal_range(hash); candidate != end; ++candidate) {
        if (matches(candidate->second, mesh, material)) {
            return acquire(*this, candidate->second);
        }
    }
    // Looks with equal meshes hold the same one, so that its levels are made once.
    DetailedMesh* const detailed = detail_->acquire(mesh);
    const LookId id = looks_.insert({detailed != nullptr ? detailed->mesh : mesh, material});
    detailed_meshes_.resize(looks_.span().size());
    detailed_meshes_[id] = detailed;
    uses_.resize(looks_.span().size());
    uses_[id] = {1, hash, reach_of(looks_[id].mesh)};
    by_hash_.emplace(hash, id);
    return id;
}

LookId LookTable::acquire(const LookTable& source, LookId id) {
    if (&source != this) return acquire(source[id].mesh, source[id].material);
    ++uses_[id].users;
    return id;
}

void LookTable::release(LookId id) {
    if (id == 0 || --uses_[id].users > 0) return;
    const auto [begin, end] = by_hash_.equal_range(uses_[id].hash);
    by_hash_.erase(std::find_if(begin, end, [id](const auto& entry) { return entry.second == id; }));
    if (DetailedMesh* detailed = std::exchange(detailed_meshes_[id], nullptr)) detail_->release(*detailed);
    looks_.erase(id);
}

} // namespace keel
