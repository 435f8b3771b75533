#pragma once

#include <keel/scene/node.hpp>

#include <imgui.h>

namespace keel {

enum class NodeKind { Node, Model, Mesh, Camera, Terrain, Sprite, Light, Decal, Water, Emitter, Path };

/// The most telling of what the node has.
NodeKind kind_of_node(Node node);

/// A node's name, or for one without, what it is.
std::string display_name(Node node);

/// A small coloured sign, `radius` pixels each way from its centre.
void draw_node_icon(ImDrawList& list, NodeKind kind, vec2 center, float radius, bool dimmed);

} // namespace keel
