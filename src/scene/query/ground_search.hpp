#pragma once

#include "scene/query/probe.hpp"
#include "scene/query/surface_placement.hpp"

namespace keel {

class Heightfield;

/// Shows the probe every triangle of a terrain that it wants. `slot` is the terrain's node.
void search_ground(const Heightfield& field, const SurfacePlacement& placement, Slot slot, Probe& probe);

} // namespace keel
