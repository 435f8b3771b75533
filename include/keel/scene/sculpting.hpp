#pragma once

#include <keel/scene/node.hpp>
#include <keel/terrain/terrain.hpp>

namespace keel {

/// `Terrain::dab` on a node's terrain, at a point in the world. Throws if the node has no terrain.
void dab(Node ground, const Brush& brush, vec3 point);
/// `Terrain::stroke` on a node's terrain, at a point in the world. Throws if the node has no terrain.
void stroke(Node ground, const Brush& brush, vec3 point, float seconds);

} // namespace keel
