#pragma once

#include "assets/gltf/document.hpp"

namespace keel::gltf {

/// A node's pose. One pose cannot hold a sheared matrix, so that takes two: `outer * inner`.
struct NodePose {
    std::optional<Transform> outer{};
    Transform inner{};
};

/// A document's nodes, checked to be trees. The arrays follow the document's own order.
struct Hierarchy {
    std::vector<int> parents; ///< Negative for none.
    std::vector<NodePose> poses;
    std::vector<mat4> worlds;
    /// The nodes of the default scene, depth first. A file with no scenes shows every node.
    std::vector<int> shown;
};

Hierarchy read_hierarchy(const Document& document);

} // namespace keel::gltf
