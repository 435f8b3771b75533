#pragma once

#include "editor/view/gizmo_frame.hpp"

namespace keel {

/// How far a drag has got.
struct GizmoProgress {
    GizmoHandle handle;
    Angle start{}; ///< Where on a ring it began.
    Angle sweep{};
    float stretch = 1; ///< Of a scale.
};

void draw_gizmo(const ToolContext& context, const GizmoFrame& frame, Gizmo gizmo, std::optional<GizmoHandle> hovered);
/// Only what matters to the drag, with guides.
void draw_dragged_gizmo(const ToolContext& context, const GizmoFrame& frame, Gizmo gizmo,
                        const GizmoProgress& progress);

} // namespace keel
