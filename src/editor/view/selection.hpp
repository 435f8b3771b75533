#pragma once

#include "editor/tool.hpp"

namespace keel {

/// The nearest icon, mesh, terrain, water or sprite at a pixel of the window. No node for the sky.
Node pick_node(const Scene& scene, const SceneView& scene_view, vec2 pixel);

/// Selects what is at the pixel: a placed model as a whole, or its part if the model is selected already.
/// With `toggles`, it joins or leaves the selection instead.
void select_at(Document& document, const SceneView& scene_view, vec2 pixel, bool toggles);

enum class BoxSelection { Replace, Add, Remove };

/// Selects the things whose middles show within the rectangle. Terrain and water must be wholly within it.
void select_within(Document& document, const SceneView& scene_view, const Rect& pixels, BoxSelection mode);

/// Whether the node is in the scene rather than its prototypes, and no scale of zero above it pins it down.
bool is_movable(const Document& document, Node node);

} // namespace keel
