#include "assets/gltf/hierarchy.hpp"

#include "core/fail.hpp"

#include <algorithm>
#include <utility>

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

NodePose pose_of_node(const Json& node, size_t index) {
    if (const Json matrix = node["matrix"]) return pose_of_matrix(glm::dmat4(matrix.numbers(mat4(1))), index);

    const std::optional<quat> rotation = unit_rotation(node["rotation"].numbers(vec4(0, 0, 0, 1)));
    if (!rotation) fail("nodes[{}].rotation is all zeros, which is no rotation", index);
    return {.inner = {node["translation"].numbers(vec3(0)), *rotation, node["scale"].numbers(vec3(1))}};
}

std::vector<int> node_indices(const Json& array, const Document& document) {
    std::vector<int> indices;
    for (const Json& item : array.items()) indices.push_back(item.index(document.nodes));
    return indices;
}

SourceNode read_source_node(const Document& document, size_t index) {
    const Json& node = document.nodes[index];
    const Json extensions = node["extensions"];
    return {.children = node_indices(node["children"], document),
            .pose = pose_of_node(node, index),
            .mesh = node["mesh"].index(document.meshes),
            .skin = node["skin"].index(document.skins),
            .camera = node["camera"].index(document.cameras),
            .light = extensions["KHR_lights_punctual"]["light"].index(document.lights),
            .is_instanced = static_cast<bool>(extensions["EXT_mesh_gpu_instancing"])};
}

void link_parents(std::vector<SourceNode>& nodes) {
    for (int parent = 0; parent < std::ssize(nodes); ++parent) {
        for (const int child : nodes[parent].children) {
            const int other = std::exchange(nodes[child].parent, parent);
            if (other >= 0) fail("nodes[{}] has two parents, {} and {}", child, other, parent);
        }
    }
}

std::vector<int> depth_first(const std::vector<SourceNode>& nodes, const std::vector<int>& roots) {
    std::vector<int> order;
    std::vector<bool> visited(nodes.size());
    std::vector<int> pending(roots.rbegin(), roots.rend());
    while (!pending.empty()) {
        const int node = pending.back();
        pending.pop_back();
        if (visited[node]) fail("nodes[{}] is in the scene twice", node);
        visited[node] = true;
        order.push_back(node);
        pending.insert(pending.end(), nodes[node].children.rbegin(), nodes[node].children.rend());
    }
    return order;
}

/// With one parent each, the nodes that no root reaches are those in or under a cycle.
std::vector<int> order_all_nodes(const std::vector<SourceNode>& nodes) {
    std::vector<int> roots;
    for (int node = 0; node < std::ssize(nodes); ++node) {
        if (nodes[node].parent < 0) roots.push_back(node);
    }
    std::vector<int> order = depth_first(nodes, roots);
    if (order.size() == nodes.size()) return order;

    std::vector<bool> reached(nodes.size());
    for (const int node : order) reached[node] = true;
    fail("the ancestors of nodes[{}] form a cycle", std::find(reached.begin(), reached.end(), false) - reached.begin());
}

std::vector<int> order_scene_nodes(const Document& document, int shown_scene, std::vector<SourceNode>& nodes) {
    std::vector<std::vector<int>> roots;
    roots.reserve(document.scenes.size());
    for (const Json& scene : document.scenes.items) roots.push_back(node_indices(scene["nodes"], document));
    // UniGLTF leaves a parent of the scene's roots in the file, outside the scene.
    for (const int root : roots[shown_scene]) nodes[root].parent = -1;
    return depth_first(nodes, roots[shown_scene]);
}

void check_placements(const std::vector<SourceNode>& nodes, const std::vector<int>& order) {
    std::vector<mat4> worlds(nodes.size());
    for (const int index : order) {
        const SourceNode& node = nodes[index];
        mat4 world = node.parent < 0 ? mat4(1) : worlds[node.parent];
        if (node.pose.outer) world *= node.pose.outer->matrix();
        worlds[index] = world * node.pose.inner.matrix();
        if (!is_finite(worlds[index])) fail("nodes[{}] is too large or too far away to place", index);
    }
}

std::vector<int> find_outer_joints(const Document& document, const Hierarchy& hierarchy) {
    std::vector<bool> is_taken(hierarchy.nodes.size());
    std::vector<bool> is_skin_used(document.skins.size());
    for (const int node : hierarchy.shown) {
        is_taken[node] = true;
        if (const int skin = hierarchy.nodes[node].skin; skin >= 0) is_skin_used[skin] = true;
    }
    std::vector<int> outer;
    for (size_t skin = 0; skin < document.skins.size(); ++skin) {
        const std::vector<int> joints = node_indices(document.skins[skin]["joints"].required(), document);
        if (!is_skin_used[skin]) continue;
        for (const int joint : joints) {
            const auto first = std::ssize(outer);
            for (int node = joint; node >= 0 && !is_taken[node]; node = hierarchy.nodes[node].parent) {
                is_taken[node] = true;
                outer.push_back(node);
            }
            std::reverse(outer.begin() + first, outer.end());
        }
    }
    return outer;
}

} // namespace

std::optional<quat> unit_rotation(vec4 rotation) {
    const glm::dquat wide(rotation.w, rotation.x, rotation.y, rotation.z);
    if (glm::length(wide) == 0) return std::nullopt;
    return quat(glm::normalize(wide));
}

Hierarchy read_hierarchy(const Document& document) {
    Hierarchy hierarchy;
    std::vector<SourceNode>& nodes = hierarchy.nodes;
    nodes.reserve(document.nodes.size());
    for (size_t index = 0; index < document.nodes.size(); ++index) nodes.push_back(read_source_node(document, index));
    link_parents(nodes);

    const std::vector<int> order = order_all_nodes(nodes);
    const int scene = std::max(document.root["scene"].index(document.scenes), 0);
    hierarchy.shown = document.scenes.items.empty() ? order : order_scene_nodes(document, scene, nodes);
    check_placements(nodes, order);
    hierarchy.outer_joints = find_outer_joints(document, hierarchy);
    return hierarchy;
}

} // namespace keel::gltf
