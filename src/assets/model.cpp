#include <keel/assets/model.hpp>

#include "assets/deform.hpp"
#include "assets/placed_vertices.hpp"
#include "core/fail.hpp"

namespace keel {
namespace {

std::vector<mat4> rest_joints(const ModelSkin& skin, const std::vector<mat4>& placed) {
    if (skin.inverse_bind_matrices.size() != skin.joints.size()) {
        fail("Model: a skin has {} inverse bind matrices for {} joints", skin.inverse_bind_matrices.size(),
             skin.joints.size());
    }
    std::vector<mat4> joints = skin.inverse_bind_matrices;
    for (size_t i = 0; i < joints.size(); ++i) {
        if (skin.joints[i] >= placed.size()) fail("Model: a skin's joint {} is not one of its nodes", skin.joints[i]);
        joints[i] = placed[skin.joints[i]] * joints[i];
    }
    return joints;
}

void include_deformed_vertices(Box& bounds, const ModelNode& node, const mat4& world,
                               const std::vector<std::vector<mat4>>& skins) {
    const MeshData& data = *node.mesh.data();
    std::span<const mat4> joints;
    if (node.skin && !data.skinning.empty()) {
        if (*node.skin >= skins.size()) fail("Model: skin {} is out of range for {} skins", *node.skin, skins.size());
        joints = skins[*node.skin];
    }
    const std::vector<vec3> positions = deformed_positions(data, node.morph_weights, joints);
    // Joints alone place a skinned mesh.
    const mat4 placement = joints.empty() ? world : mat4(1);
    for (const uint32_t index : data.indices) bounds.include(transform_point(placement, positions[index]));
}

} // namespace

void include_placed_vertices(Box& bounds, const Mesh& mesh, const mat4& world) {
    Box widest = bounds;
    widest.include(mesh.bounds().transformed(world));
    if (widest == bounds) return;

    const MeshData& data = *mesh.data();
    for (const uint32_t index : data.indices) bounds.include(transform_point(world, data.positions[index]));
}

size_t Model::triangle_count() const {
    size_t count = 0;
    for (const ModelNode& node : nodes) count += node.mesh.triangle_count();
    return count;
}

std::vector<mat4> Model::placements() const {
    std::vector<mat4> placed;
    placed.reserve(nodes.size());
    for (const ModelNode& node : nodes) {
        if (node.parent && *node.parent >= placed.size()) {
            fail("Model: the parent of node {} is not an earlier node", placed.size());
        }
        placed.push_back(node.parent ? placed[*node.parent] * node.transform.matrix() : node.transform.matrix());
    }
    return placed;
}

Box Model::bounds() const {
    const std::vector<mat4> placed = placements();
    std::vector<std::vector<mat4>> joints;
    joints.reserve(skins.size());
    for (const ModelSkin& skin : skins) joints.push_back(rest_joints(skin, placed));

    Box whole;
    for (size_t i = 0; i < nodes.size(); ++i) {
        if (nodes[i].mesh.deforms()) {
            include_deformed_vertices(whole, nodes[i], placed[i], joints);
        } else if (nodes[i].mesh) {
            include_placed_vertices(whole, nodes[i].mesh, placed[i]);
        }
    }
    return whole;
}

} // namespace keel
