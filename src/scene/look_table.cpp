#include "scene/look_table.hpp"

#include "assets/material_maps.hpp"
#include "scene/detail_table.hpp"
#include "scene/hierarchy.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace keel {
namespace {

/// Of all that a program may vary from node to node, so that many looks never share a hash.
class LookHash {
public:
    LookHash(const Mesh& mesh, const Material& material) : hash_(mesh.hash()) {
        mix_in(material.color.to_vec4());
        mix_in(material.emissive.to_vec4());
        mix_in(vec4(material.metallic, material.roughness, material.normal_scale, material.occlusion_strength));
        mix_in(std::bit_cast<uint32_t>(material.alpha_cutoff));
        mix_in(std::hash<const void*>()(material.shader.state().get()));
        mix_in(material.texture, material.uv_transform);
        for (const TextureMap* map : maps_of(material)) {
            if (map->texture) mix_in(map->texture, map->uv_transform);
        }
    }

    size_t value() const { return static_cast<size_t>(hash_); }

private:
    void mix_in(uint64_t bits) { hash_ = std::rotl(hash_, 23) * 0x9E3779B97F4A7C15 + bits; }

    template <int size>
    void mix_in(glm::vec<size, float> values) {
        for (int i = 0; i < size; ++i) mix_in(std::bit_cast<uint32_t>(values[i]));
    }

    void mix_in(const Texture& texture, const glm::mat3x2& uv_transform) {
        mix_in(std::hash<const void*>()(texture.image().get()));
        for (int column = 0; column < 3; ++column) mix_in(uv_transform[column]);
    }

    uint64_t hash_;
};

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
    const size_t hash = LookHash(mesh, material).value();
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
