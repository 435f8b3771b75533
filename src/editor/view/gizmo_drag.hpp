#pragma once

#include "editor/view/gizmo_art.hpp"
#include "editor/view/held_poses.hpp"

namespace keel {

/// Turns the pointer's travel on one handle into a change of poses.
class GizmoDrag {
public:
    /// The scale that snaps is that of the last of `tops`.
    GizmoDrag(const ToolContext& context, const GizmoFrame& frame, Gizmo gizmo, GizmoHandle handle, vec2 start,
              const std::vector<Node>& tops);

    /// Call it within an open step of the history.
    void drag_to(const ToolContext& context, vec2 pointer, bool snaps);
    void draw(const ToolContext& context, vec2 pointer) const;

private:
    float distance_along_axis(vec2 pixel) const;
    vec3 point_on_plane(vec2 pixel, vec3 normal) const;
    vec3 moved_by(vec3 offset, float step) const;
    vec3 slid_to(const Scene& scene, vec2 pixel, float step) const;
    Angle angle_on_ring(vec2 pixel) const;

    void move_to(const Scene& scene, vec2 pointer, float step);
    void rotate_to(vec2 pointer, Angle step);
    void scale_to(vec2 pointer, float step);

    SceneView scene_view_;
    GizmoFrame frame_;
    Gizmo gizmo_;
    vec2 start_;
    HeldPoses poses_;
    vec3 start_scale_;
    Box bounds_; ///< Of all that is moved, about the pivot.
    vec3 pivot_;
    Angle turned_; ///< Before snapping.
    GizmoProgress progress_;
    std::string amount_;
};

} // namespace keel
