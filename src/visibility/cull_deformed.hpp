#pragma once

#include <keel/visibility/draw_list.hpp>

#include "visibility/found_slots.hpp"

namespace keel {

struct SceneData;

/// The nodes that are not hidden and whose meshes deform, in rising order.
std::vector<Slot> shown_deformed_slots(const SceneData& scene);

/// Sorts what the scene's index gave into the nodes that deform and the others, which it returns.
std::vector<Found> take_out_deformed(const SceneData& scene, std::span<const Found> found, std::vector<Slot>& deformed);

/// Fills `list` with those of `slots` whose posed bounds `frustum` may see. The scene's poses must be at `blend`.
void list_deformed(SceneData& scene, std::span<const Slot> slots, const Frustum& frustum, float blend,
                   DeformedList& list);

} // namespace keel
