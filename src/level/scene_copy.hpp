#pragma once

#include <keel/scene/scene.hpp>

namespace keel {

/// Adds to `to` what saving `from` and loading it there would, with no files: the nodes that are not Transient, with
/// their references to each other and the order of their attachments, the environment and the prototypes. Terrains and
/// shaders are cloned, so that nothing done in one scene reaches the other. Returns the new top nodes.
std::vector<Node> copy_level(const Scene& from, Scene& to);

/// Copies subtrees, of which none is inside another, each to the end of the matching parent: a node of `to`, or none
/// for the top. References among the originals become references among the copies; others are kept if they are to
/// nodes of `to`. Terrains are cloned. Returns the copies.
std::vector<Node> copy_subtrees(std::span<const Node> originals, Scene& to, std::span<const Node> parents);

} // namespace keel
