#pragma once

#include <keel/scene/node.hpp>

#include <span>

namespace keel {

/// Throws if a light or camera of the model is impossible, or names a node that the model lacks.
void check_lights_and_cameras(const Model& model);

/// Gives them to `parts`, which are the nodes made for the model's own.
void attach_lights_and_cameras(const Model& model, std::span<const Node> parts);

} // namespace keel
