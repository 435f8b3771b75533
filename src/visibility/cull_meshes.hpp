#pragma once

#include <keel/visibility/draw_list.hpp>

namespace keel {

struct SceneData;

/// Fills the list's instances and statistics from its view.
void cull_meshes(SceneData& scene, DrawList& list, const CullOptions& options);

} // namespace keel
