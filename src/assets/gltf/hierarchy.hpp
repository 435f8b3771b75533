#pragma once

#include "assets/gltf/document.hpp"

namespace keel::gltf {

/// A node's pose. One pose cannot hold a sheared matrix, so that takes two: `outer * inner`.
struct NodePose {
    std::optional<Transform> outer{};
    Transform inner{};
};

/// A node as the file has it. Its indices are in range, or negative for none.
struct SourceNode {
    int parent = -1;
    std::vector<int> children{};
    NodePose pose{};
    int mesh = -1;
    int skin = -1;
    int camera = -1;
    int light = -1;
    bool is_instanced = false;
};

/// A document's nodes, checked to be trees.
struct Hierarchy {
    std::vector<SourceNode> nodes; ///< In the document's own order.
    /// The nodes of the default scene, depth first. A file with no scenes shows every node.
    std::vector<int> shown;
    /// The joints that those need from outside the scene, with their ancestors. Parents come first.
    std::vector<int> outer_joints;
};

/// `rotation` is X, Y, Z and W, of any length. Nothing if that is zero.
std::optional<quat> unit_rotation(vec4 rotation);

Hierarchy read_hierarchy(const Document& document);

} // namespace keel::gltf
