#pragma once

#include "render/mesh_pass.hpp"

namespace keel {

/// Draws the view's decals, in order, on the opaque meshes of their layers, by drawing those under each one again.
void draw_mesh_decals(const ViewFrame& frame, MeshPass& meshes);

} // namespace keel
