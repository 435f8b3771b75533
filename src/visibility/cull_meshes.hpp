#pragma once

#include <keel/visibility/draw_list.hpp>

namespace keel {

struct SceneData;

/// Fills the list's instances and statistics from its view.
void cull_meshes(SceneData& scene, DrawList& list, const CullOptions& options);

/// Then adds the meshes of `list.paint`.
void cull_painted_meshes(DrawList& list, const CullOptions& options);

/// The view's frustum, widened by the rounding error of testing in world space, which drawing does not share.
Frustum culling_frustum(const View& view, const CullOptions& options);

} // namespace keel
