#pragma once

#include <keel/core/function_ref.hpp>
#include <keel/visibility/draw_list.hpp>

namespace keel {

struct SceneData;

/// Fills the list's instances and statistics from its view.
void cull_meshes(SceneData& scene, DrawList& list, const CullOptions& options);

/// Then adds those of `meshes` whose materials are wanted.
void cull_painted_meshes(std::span<const PaintedMesh> meshes, FunctionRef<bool(const Material&)> is_wanted,
                         DrawList& list);

/// The view's frustum, widened by the rounding error of testing in world space, which drawing does not share.
Frustum culling_frustum(const View& view, const CullOptions& options);

} // namespace keel
