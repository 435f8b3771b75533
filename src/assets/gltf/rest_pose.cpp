#include "assets/gltf/rest_pose.hpp"

namespace keel::gltf {
namespace {

void add_weighted(std::vector<vec3>& values, const std::vector<vec3>& offsets, float weight) {
    for (size_t i = 0; i < std::min(values.size(), offsets.size()); ++i) values[i] += offsets[i] * weight;
}

std::vector<mat4> joint_matrices(const Document& document, const Hierarchy& hierarchy, int node) {
    const int skin_index = document.nodes[node].skin;
    const tinygltf::Skin& skin = document.skins[skin_index];
    std::vector<mat4> matrices(skin.joints.size(), mat4(1));
    if (skin.inverseBindMatrices >= 0) {
        matrices =
            Accessor(document, skin.inverseBindMatrices, "inverseBindMatrices", {TINYGLTF_TYPE_MAT4}).read<mat4>();
        if (matrices.size() < skin.joints.size()) fail("skins[{}] has fewer bind matrices than joints", skin_index);
        matrices.resize(skin.joints.size());
    }
    // glTF places a skinned mesh by its joints alone, so its node's own pose is taken back out.
    const glm::dmat4 world(hierarchy.worlds[node]);
    const mat4 to_node = glm::determinant(world) != 0 ? mat4(glm::inverse(world)) : mat4(1);
    for (size_t i = 0; i < matrices.size(); ++i) matrices[i] = to_node * hierarchy.worlds[skin.joints[i]] * matrices[i];
    return matrices;
}

/// For each vertex, the weighted sum of its joints' matrices. Empty if the primitive names no joints.
std::vector<mat4> blend_joints(const VertexReader& vertices, const Attributes& attributes,
                               const std::vector<mat4>& joints) {
    std::vector<mat4> blends;
    for (int set = 0;; ++set) {
        const auto indices = vertices.read<vec4>(attributes, fmt::format("JOINTS_{}", set), {TINYGLTF_TYPE_VEC4});
        const auto weights = vertices.read<vec4>(attributes, fmt::format("WEIGHTS_{}", set), {TINYGLTF_TYPE_VEC4});
        if (indices.empty() || weights.empty()) return blends;

        blends.resize(indices.size(), mat4(0));
        for (size_t i = 0; i < blends.size(); ++i) {
            for (int k = 0; k < 4; ++k) {
                if (weights[i][k] == 0) continue;
                const double joint = indices[i][k];
                if (!(joint >= 0 && joint < static_cast<double>(joints.size()))) {
                    fail("joint {} is out of range for {} joints", joint, joints.size());
                }
                blends[i] += joints[static_cast<size_t>(joint)] * weights[i][k];
            }
        }
    }
}

} // namespace

void apply_morphs(MeshData& data, const VertexReader& vertices, std::span<const Attributes> targets,
                  std::span<const double> weights) {
    for (size_t i = 0; i < std::min(targets.size(), weights.size()); ++i) {
        const auto weight = static_cast<float>(weights[i]);
        if (weight == 0) continue;
        add_weighted(data.positions, vertices.read<vec3>(targets[i], "POSITION", {TINYGLTF_TYPE_VEC3}), weight);
        add_weighted(data.normals, vertices.read<vec3>(targets[i], "NORMAL", {TINYGLTF_TYPE_VEC3}), weight);
    }
}

void apply_skin(MeshData& data, const VertexReader& vertices, const Attributes& attributes, const Hierarchy& hierarchy,
                int node) {
    const std::vector<mat4> blends =
        blend_joints(vertices, attributes, joint_matrices(vertices.document, hierarchy, node));
    for (size_t i = 0; i < blends.size(); ++i) {
        const float total_weight = blends[i][3].w;
        if (total_weight == 0) continue;
        data.positions[i] = transform_point(blends[i], data.positions[i]) / total_weight;
        if (data.normals.empty()) continue;
        const vec3 normal = glm::normalize(data.normals[i] * glm::inverse(mat3(blends[i])));
        if (is_finite(normal)) data.normals[i] = normal;
    }
}

} // namespace keel::gltf
