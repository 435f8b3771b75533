#pragma once

#include <keel/visibility/draw_list.hpp>

namespace keel {

/// The meshes that one decal may lie on.
struct DecalTargets {
    std::vector<Instance> rigid;
    std::vector<DeformedInstance> deformed;
    /// Around the parts of them that are over or under the decal, less the eye.
    Box bounds;
};

/// One for each of the list's decals, or none at all if no decal names a layer.
std::vector<DecalTargets> find_decal_targets(const DrawList& list);

} // namespace keel
