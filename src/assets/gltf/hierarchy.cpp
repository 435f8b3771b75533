#include "assets/gltf/hierarchy.hpp"

#include "core/fail.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace keel::gltf {
namespace {

/// The rotation after which the columns of `axes * rotation` are at right angles, by one-sided Jacobi sweeps.
glm::dmat3 unshearing_rotation(glm::dmat3 axes) {
    constexpr int sweeps = 8;
    glm::dmat3 rotation(1);
    for (int step = 0; step < 3 * sweeps; ++step) {
        const int i = step % 3;
        const int j = (i + 1) % 3;
        const double skew = glm::dot(axes[i], axes[j]);
        if (skew == 0) continue;
        const double gap = glm::dot(axes[i], axes[i]) - glm::dot(axes[j], axes[j]);
        const double angle = std::atan2(gap < 0 ? -2 * skew : 2 * skew, std::abs(gap)) / 2;
        glm::dmat3 turn(1);
        turn[i][i] = turn[j][j] = std::cos(angle);
        turn[i][j] = std::sin(angle);
        turn[j][i] = -turn[i][j];
        axes *= turn;
        rotation *= turn;
    }
    return rotation;
}

NodePose pose_of_matrix(const glm::dmat4& matrix, size_t index) {
    constexpr double tolerance = 1e-5;
    if (glm::distance(glm::transpose(matrix)[3], glm::dvec4(0, 0, 0, 1)) > tolerance) {
        fail("nodes[{}].matrix is not affine: its last row must be 0, 0, 0, 1", index);
    }
    const Decomposition whole = decompose(mat4(matrix));
    if (!whole.sheared) return {.inner = whole.transform};

    const glm::dmat3 rotation = unshearing_rotation(glm::dmat3(matrix));
    mat4 square(matrix * glm::dmat4(rotation));
    // Of a flattening matrix one axis is now only rounding error, whose direction means nothing.
    const float noise = 1e-9f * glm::length(whole.transform.scale);
    for (int axis = 0; axis < 3; ++axis) {
        if (glm::length(square[axis]) < noise) square[axis] = vec4(0);
    }
    return {decompose(square).transform, {.rotation = quat(glm::quat_cast(glm::transpose(rotation)))}};
}

NodePose pose_of_node(const tinygltf::Node& node, size_t index) {
    if (!node.matrix.empty()) return pose_of_matrix(glm::make_mat4(node.matrix.data()), index);

    const auto to_vector = [](const std::vector<double>& numbers) { return vec3(numbers[0], numbers[1], numbers[2]); };
    Transform pose;
    if (!node.translation.empty()) pose.position = to_vector(node.translation);
    if (!node.scale.empty()) pose.scale = to_vector(node.scale);
    if (!node.rotation.empty()) {
        const glm::dquat rotation(node.rotation[3], node.rotation[0], node.rotation[1], node.rotation[2]);
        if (glm::length(rotation) == 0) fail("nodes[{}].rotation is all zeros, which is no rotation", index);
        pose.rotation = quat(glm::normalize(rotation));
    }
    return {.inner = pose};
}

std::vector<int> find_parents(const Document& document) {
    std::vector<int> parents(document.nodes.size(), -1);
    for (int parent = 0; parent < std::ssize(parents); ++parent) {
        for (const int child : document.nodes[parent].children) {
            if (parents[child] >= 0) fail("nodes[{}] has two parents, {} and {}", child, parents[child], parent);
            parents[child] = parent;
        }
    }
    return parents;
}

std::vector<int> depth_first(const Document& document, const std::vector<int>& roots) {
    std::vector<int> order;
    std::vector<bool> visited(document.nodes.size());
    std::vector<int> pending(roots.rbegin(), roots.rend());
    while (!pending.empty()) {
        const int node = pending.back();
        pending.pop_back();
        if (visited[node]) fail("nodes[{}] is in the scene twice", node);
        visited[node] = true;
        order.push_back(node);
        const std::vector<int>& children = document.nodes[node].children;
        pending.insert(pending.end(), children.rbegin(), children.rend());
    }
    return order;
}

/// With one parent each, the nodes that no root reaches are those in or under a cycle.
std::vector<int> order_all_nodes(const Document& document, const std::vector<int>& parents) {
    std::vector<int> roots;
    for (int node = 0; node < std::ssize(parents); ++node) {
        if (parents[node] < 0) roots.push_back(node);
    }
    std::vector<int> order = depth_first(document, roots);
    if (order.size() == parents.size()) return order;

    std::vector<bool> reached(parents.size());
    for (const int node : order) reached[node] = true;
    fail("the ancestors of nodes[{}] form a cycle", std::find(reached.begin(), reached.end(), false) - reached.begin());
}

std::vector<int> order_scene_nodes(const Document& document, std::vector<int>& parents) {
    const std::vector<int>& roots = document.scenes[std::max(document.defaultScene, 0)].nodes;
    // UniGLTF leaves a parent of the scene's roots in the file, outside the scene.
    for (const int root : roots) parents[root] = -1;
    return depth_first(document, roots);
}

} // namespace

Hierarchy read_hierarchy(const Document& document) {
    Hierarchy hierarchy;
    hierarchy.parents = find_parents(document);
    hierarchy.poses.resize(document.nodes.size());
    hierarchy.worlds.resize(document.nodes.size());

    const std::vector<int> order = order_all_nodes(document, hierarchy.parents);
    hierarchy.shown = document.scenes.empty() ? order : order_scene_nodes(document, hierarchy.parents);
    for (const int node : order) {
        const NodePose& pose = hierarchy.poses[node] = pose_of_node(document.nodes[node], node);
        const int parent = hierarchy.parents[node];
        mat4 world = parent < 0 ? mat4(1) : hierarchy.worlds[parent];
        if (pose.outer) world *= pose.outer->matrix();
        hierarchy.worlds[node] = world * pose.inner.matrix();
        if (!is_finite(hierarchy.worlds[node])) fail("nodes[{}] is too large or too far away to place", node);
    }
    return hierarchy;
}

} // namespace keel::gltf
