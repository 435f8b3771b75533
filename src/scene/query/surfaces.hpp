#pragma once

#include "scene/query/probe.hpp"

namespace keel {

class Heightfield;
struct SceneData;

/// A node's mesh, or its terrain.
struct Surface {
    Slot slot = no_slot;
    const Heightfield* ground = nullptr;
};

/// Shows the probe the surface's triangles, in an order that does not depend on the rest of the scene.
void search_surface(SceneData& scene, const Surface& surface, Probe& probe);

/// Whether the point is inside the node's mesh, which is so if the mesh surrounds it and faces away from it.
bool mesh_encloses(SceneData& scene, Slot slot, const precise::Point& point);

} // namespace keel
