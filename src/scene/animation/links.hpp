#pragma once

#include <keel/scene/node.hpp>

#include "scene/hierarchy.hpp"

namespace keel {

/// Throws for skins, morph weights or clips that do not fit the model's nodes.
void check_model_animation(const Model& model);

/// Gives the nodes that a checked model has just been added as their skins and morph weights, and `top` its Animator.
void link_model_animation(const Model& model, Node top, std::span<const Node> parts);

/// False if copying has no links to see to.
bool has_animation(const SceneData& scene);

/// Gives the copies of a subtree the originals' skins and morph weights, and points those and their copied Animators at
/// the copies. A skin keeps joints that are outside the subtree, if it stays in their scene.
void link_copied_animation(const SceneData& from, std::span<const Slot> originals, SceneData& to,
                           std::span<const Slot> copies);

} // namespace keel
