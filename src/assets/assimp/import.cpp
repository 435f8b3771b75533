#include "assets/assimp/import.hpp"

#include <keel/core/files.hpp>

#include "assets/assimp/clips.hpp"
#include "assets/assimp/materials.hpp"
#include "assets/assimp/meshes.hpp"
#include "assets/assimp/node_poses.hpp"
#include "assets/assimp/values.hpp"
#include "core/fail.hpp"

#include <algorithm>

namespace keel::assimp {
namespace {

class ModelBuilder {
public:
    explicit ModelBuilder(const Source& source)
        : source_(source), scene_(*source.scene), materials_(read_materials(source)) {
        for (const aiMesh* mesh : items(scene_.mMeshes, scene_.mNumMeshes)) {
            meshes_.push_back(read_meshes(*mesh, source.turn));
        }
    }

    Model build() {
        add_hierarchy();
        for (const auto& [node, mesh] : skinned_) add_skin(node, *mesh);
        model_.clips = read_clips(source_, named_, model_.nodes);
        const bool shows_something = std::ranges::any_of(meshes_, [](const auto& parts) { return !parts.empty(); });
        if (!shows_something && model_.clips.empty()) fail("has no faces or animation: it may be cut short");
        return std::move(model_);
    }

private:
    void add_hierarchy() {
        const NodePoses poses(source_);
        std::vector<std::pair<const aiNode*, std::optional<uint32_t>>> waiting;
        if (scene_.mRootNode) waiting.emplace_back(scene_.mRootNode, std::nullopt);
        while (!waiting.empty()) {
            const auto [node, matrix] = poses.resolve(*waiting.back().first);
            const std::optional<uint32_t> parent = waiting.back().second;
            waiting.pop_back();
            if (!is_finite(matrix)) fail("the pose of the node {} is not finite", node->mName.C_Str());
            const uint32_t index =
                add_node({node->mName.C_Str(), parent, source_.turn.of(decompose(matrix).transform)});
            named_.try_emplace(node->mName.C_Str(), NamedNode{index, add_parts(*node, index)});
            for (unsigned child = node->mNumChildren; child-- > 0;) waiting.emplace_back(node->mChildren[child], index);
        }
    }

    uint32_t add_node(ModelNode node) {
        if (model_.nodes.size() == max_model_nodes) fail("has more than {} nodes, which is the limit", max_model_nodes);
        model_.nodes.push_back(std::move(node));
        return static_cast<uint32_t>(model_.nodes.size() - 1);
    }

    /// Returns the nodes that show its meshes: itself if it has one, and otherwise a child for each.
    std::vector<uint32_t> add_parts(const aiNode& node, uint32_t index) {
        std::vector<uint32_t> parts;
        for (const unsigned number : items(node.mMeshes, node.mNumMeshes)) {
            if (number >= meshes_.size()) fail("the node {} uses a mesh that there is not", node.mName.C_Str());
            const bool is_alone = node.mNumMeshes == 1 && meshes_[number].size() == 1;
            for (const Mesh& mesh : meshes_[number]) {
                parts.push_back(is_alone ? index : add_node({.parent = index}));
                show(parts.back(), mesh, *scene_.mMeshes[number]);
            }
        }
        return parts;
    }

    void show(uint32_t index, const Mesh& mesh, const aiMesh& from) {
        ModelNode& node = model_.nodes[index];
        node.mesh = mesh;
        node.material = materials_[from.mMaterialIndex];
        // Assimp's stand-in for no material is grey, which would dim the vertices' own colours.
        const std::string name = scene_.mMaterials[from.mMaterialIndex]->GetName().C_Str();
        if (from.HasVertexColors(0) && (name.empty() || name == AI_DEFAULT_MATERIAL_NAME)) node.material.color = {};
        node.morph_weights.resize(mesh.data()->morph_targets.size());
        if (from.HasBones()) skinned_.emplace_back(index, &from);
    }

    /// What no joint moves stays with the mesh's own node.
    void add_skin(uint32_t node, const aiMesh& mesh) {
        ModelSkin skin;
        const auto add_joint = [&](uint32_t joint, const mat4& inverse_bind) {
            if (!is_finite(inverse_bind)) fail("the bind pose of the mesh {} is not finite", mesh.mName.C_Str());
            skin.joints.push_back(joint);
            skin.inverse_bind_matrices.push_back(source_.turn.of(inverse_bind));
        };
        for (const aiBone* bone : items(mesh.mBones, mesh.mNumBones)) {
            if (const auto joint = named_.find(bone->mName.C_Str()); joint != named_.end()) {
                add_joint(joint->second.index, to_mat4(bone->mOffsetMatrix));
            } else {
                source_.warnings.insert(fmt::format("its joint {} is missing", bone->mName.C_Str()));
                add_joint(node, mat4(1));
            }
        }
        add_joint(node, mat4(1));
        model_.nodes[node].skin = static_cast<uint32_t>(model_.skins.size());
        model_.skins.push_back(std::move(skin));
    }

    const Source& source_;
    const aiScene& scene_;
    std::vector<Material> materials_;
    std::vector<std::vector<Mesh>> meshes_;
    NodesByName named_;
    std::vector<std::pair<uint32_t, const aiMesh*>> skinned_;
    Model model_;
};

} // namespace

std::optional<Format> format_of(const std::filesystem::path& path) {
    const std::string extension = lowercase_extension(path);
    if (extension == ".obj") return Format::Obj;
    if (extension == ".fbx") return Format::Fbx;
    if (extension == ".x") return Format::DirectX;
    return {};
}

Model import_model(std::vector<uint8_t> bytes, const std::filesystem::path& path, Format format,
                   const ModelOptions& options, Warnings& warnings) {
    Source source{format, AxisTurn(options.faces), CompanionFiles(path), warnings};
    read_scene(std::move(bytes), path, source);
    return ModelBuilder(source).build();
}

} // namespace keel::assimp
