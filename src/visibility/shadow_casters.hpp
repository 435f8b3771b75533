#pragma once

#include "visibility/shadow_cascades.hpp"

namespace keel {

/// Fills `casters` with what throws a shadow into one cascade of the view that `seen` lists. It is the same however
/// that view was culled. The poses of the scene must be at the view's blend.
void build_caster_list(const DrawList& seen, const CascadeFit& fit, const Cascade& cascade, DrawList& casters);

} // namespace keel
