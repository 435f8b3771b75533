#include "assets/gltf/parts.hpp"

#include <algorithm>

namespace keel::gltf {

PartLibrary::PartLibrary(const Document& document, const AxisTurn& turn, ElementBudget& budget, Warnings& warnings)
    : document_(document),
      turn_(turn),
      budget_(budget),
      warnings_(warnings),
      materials_(plan_materials(document, warnings)) {
    meshes_.reserve(document.meshes.size());
    for (const Json& mesh : document.meshes.items) {
        SourceMesh& source = meshes_.emplace_back();
        source.weights = mesh["weights"].all_numbers();
        for (const Json& primitive : mesh["primitives"].required().items()) {
            source.primitives.push_back(
                {describe_geometry(document, primitive), primitive["material"].index(document.materials)});
        }
    }
}

const std::vector<Part>& PartLibrary::request(int mesh, bool is_skinned) {
    std::optional<std::vector<Part>>& parts = meshes_[mesh].parts[is_skinned];
    if (parts) return *parts;
    parts.emplace();
    for (const Primitive& primitive : meshes_[mesh].primitives) {
        if (!primitive.geometry.attributes.contains("POSITION")) continue;
        const MaterialPlan& plan = request_material(primitive.material);
        Geometry geometry = primitive.geometry;
        geometry.uv_sets = plan.uv_sets;
        geometry.is_skinned = is_skinned;
        parts->push_back({request_geometry(std::move(geometry), mesh), &plan.material});
    }
    return *parts;
}

const DecodedMesh* PartLibrary::request_geometry(Geometry geometry, int mesh) {
    const auto [entry, is_new] = geometries_.try_emplace(std::move(geometry));
    if (is_new) {
        budget_.spend(element_count(document_, entry->first), document_.meshes[mesh], "vertices");
        mesh_jobs_.emplace_back([this, slot = entry, mesh] { slot->second = decode_geometry(slot->first, mesh); });
    }
    return &entry->second;
}

const MaterialPlan& PartLibrary::request_material(int material) {
    if (material < 0) return default_material_;
    requested_materials_.insert(material);
    for (const TexturePlan& plan : materials_[material].textures) {
        const Texture*& texture = texture_of_image_[plan.image];
        if (!texture) texture = &textures_[find_image(document_, plan.image, warnings_)];
    }
    return materials_[material];
}

DecodedMesh PartLibrary::decode_geometry(const Geometry& geometry, int mesh) const {
    try {
        MeshData data = read_geometry(document_, geometry);
        turn_.apply(data);
        size_t joints_needed = 0;
        for (const JointWeights& influence : data.skinning) {
            joints_needed = std::max<size_t>(joints_needed, std::ranges::max(influence.joints) + 1);
        }
        return {Mesh(std::move(data)), joints_needed};
    } catch (const Error& error) {
        fail("meshes[{}]: {}", mesh, error.what());
    }
}

void PartLibrary::decode() {
    // Images take longest, so they start first.
    Jobs jobs;
    for (auto& entry : textures_) {
        jobs.emplace_back([this, &entry] { entry.second = read_texture(document_, entry.first); });
    }
    jobs.insert(jobs.end(), mesh_jobs_.begin(), mesh_jobs_.end());
    run_in_parallel(jobs);

    for (const int index : requested_materials_) {
        MaterialPlan& plan = materials_[index];
        for (const TexturePlan& texture : plan.textures) {
            texture.texture_in(plan.material) = texture_of_image_.at(texture.image)->with(texture.sampling);
        }
    }
}

} // namespace keel::gltf
