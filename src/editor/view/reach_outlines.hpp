#pragma once

#include "editor/tool.hpp"

namespace keel {

/// Outlines what the node acts on: a light's range, cone or direction, a camera's frustum, an emitter's spread, or a
/// decal's square.
void draw_reach(const SceneView& scene_view, Node node);

} // namespace keel
