#pragma once

#include "terrain/patch_selection.hpp"

namespace keel {

/// Whether every line of sight starts above the ground, so that it must meet the top before any underside. That takes
/// a perspective eye over the terrain, with its near plane clear of the ground.
bool sees_only_top(const Heightfield& field, const GroundPlacement& placement, const View& view);

/// Removes the patches that nearer ones wholly hide. They must be in the order that `select_patches` gives, for a view
/// that `sees_only_top`.
void drop_hidden_patches(const Heightfield& field, const GroundPlacement& placement, std::vector<Patch>& patches);

} // namespace keel
