#pragma once

#include "assets/axis_turn.hpp"
#include "assets/gltf/geometry.hpp"
#include "assets/gltf/images.hpp"
#include "assets/gltf/jobs.hpp"
#include "assets/gltf/materials.hpp"

namespace keel::gltf {

struct DecodedMesh {
    Mesh mesh{};
    size_t joints_needed = 0; ///< One more than its highest joint, or zero if it has none.
};

/// One primitive. What it points at is complete once its library has decoded.
struct Part {
    const DecodedMesh* geometry;
    const Material* material;
};

/// The meshes and materials of a file. It decodes only those that are asked for, and each distinct mesh and image once.
class PartLibrary {
public:
    PartLibrary(const Document& document, const AxisTurn& turn, ElementBudget& budget, Warnings& warnings);

    /// The primitives of a mesh, as a node with or without a skin shows them.
    const std::vector<Part>& request(int mesh, bool is_skinned);
    /// Call it once, after every request.
    void decode();

    const std::vector<float>& default_weights(int mesh) const { return meshes_[mesh].weights; }

private:
    struct Primitive {
        Geometry geometry;
        int material;
    };

    struct SourceMesh {
        std::vector<Primitive> primitives{};
        std::vector<float> weights{};
        std::array<std::optional<std::vector<Part>>, 2> parts{}; ///< Without a skin, and with one.
    };

    const DecodedMesh* request_geometry(Geometry geometry, int mesh);
    const MaterialPlan& request_material(int material);
    DecodedMesh decode_geometry(const Geometry& geometry, int mesh) const;

    const Document& document_;
    const AxisTurn& turn_;
    ElementBudget& budget_;
    Warnings& warnings_;

    std::vector<SourceMesh> meshes_;
    std::vector<MaterialPlan> materials_;
    const MaterialPlan default_material_{};
    std::set<int> requested_materials_;
    std::map<Geometry, DecodedMesh> geometries_;
    std::map<ImageSource, Texture> textures_;
    std::map<int, const Texture*> texture_of_image_;
    Jobs mesh_jobs_;
};

} // namespace keel::gltf
