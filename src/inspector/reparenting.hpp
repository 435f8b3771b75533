#pragma once

#include <keel/scene/node.hpp>

#include <span>

namespace keel {

/// Where a node stands in its tree.
struct TreePlace {
    Node parent{}; ///< None for the top.
    Node before{}; ///< The next sibling, or none for the last.
    Transform pose{};
};

struct TreeMove {
    Node node;
    TreePlace place;
};

/// The local pose as it is stored, whose rotation may not be of unit length.
Transform stored_pose(Node node);
/// Sets it bit for bit, as a jump.
void store_pose(Node node, const Transform& pose);
/// Puts the node there, unchecked. It goes last if `before` is no longer a child of `parent`.
void carry_out(const TreeMove& move);

/// The moves, in order, that put the topmost of `nodes` just before `before` under `parent` and keep their world poses.
/// None if they are there already. Throws for a cycle, another scene's parent, a parent with a scale of zero, and for
/// having a camera carry what it follows.
std::vector<TreeMove> plan_reparenting(std::span<const Node> nodes, Node parent, Node before);

} // namespace keel
