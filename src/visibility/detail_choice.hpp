#pragma once

#include <keel/visibility/draw_list.hpp>

#include "assets/occluder/occluder_shape.hpp"
#include "scene/look_table.hpp"

namespace keel {

/// Chooses levels of detail for one view of one frame. The same look and matrix get the same level all through it, on
/// any thread and whatever is culled, so an occluder is always the level that is drawn.
/// Making one takes in levels that were made in the background, so a view must use only one.
class DetailChoice {
public:
    DetailChoice(const LookTable& looks, const View& view, const CullOptions& options);
    /// For a look at the scene that serves the view begun last, as a shadow's does. It takes nothing in.
    static DetailChoice within_view(const LookTable& looks, const View& view, const CullOptions& options) {
        return {looks.detail(), looks, view, options};
    }

    /// False if `level_of` is 0 for everything.
    bool has_any_levels() const;
    /// Whether `level_of` makes the levels that it lacks.
    bool waits() const { return wait_; }
    /// The coarsest level whose error on screen is within `CullOptions::detail_error`.
    uint32_t level_of(LookId look, const Affine& world) const {
        DetailedMesh* const mesh = meshes_[look];
        return mesh == nullptr ? 0 : choose(*mesh, world);
    }

    /// Of that level. Null while it is being made.
    const OccluderShape* occluder_of(LookId look, const Mesh& mesh, const Affine& world) const;

private:
    DetailChoice(DetailTable& table, const LookTable& looks, const View& view, const CullOptions& options);

    uint32_t choose(DetailedMesh& mesh, const Affine& world) const;
    float allowed_error(const Box& bounds, const Affine& world) const;

    DetailedMesh* const* meshes_;
    DetailTable* table_;
    mat3 to_camera_;
    vec3 eye_;
    bool is_perspective_;
    bool wait_;
    float near_plane_;
    /// The allowed error in camera space; in perspective, at a depth of one and straight ahead.
    float tolerance_;
    /// The tangent of the angle from straight ahead to a corner of the view.
    float corner_slope_;
};

} // namespace keel
