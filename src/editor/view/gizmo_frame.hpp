#pragma once

#include "editor/tool.hpp"
#include "editor/view/transform_tool.hpp"

#include <array>

namespace keel {

// In the interface's pixels.
inline constexpr float gizmo_length = 96;
inline constexpr float gizmo_center_radius = 8;

// In gizmo lengths.
inline constexpr float gizmo_shaft_start = 0.17f;
inline constexpr float gizmo_ring_radius = 0.85f;
inline constexpr float gizmo_view_ring_radius = 1;

/// A part of a gizmo that can be dragged.
struct GizmoHandle {
    enum class Kind { Axis, Plane, Center, Ring, ViewRing };

    Kind kind = Kind::Center;
    int axis = 0; ///< Of a plane or a ring, the one across it.

    bool operator==(const GizmoHandle&) const = default;
};

/// A circle about the pivot. Angles run from `first` toward `second`, counter-clockwise about `normal`.
struct GizmoRing {
    vec3 first;
    vec3 second;
    vec3 normal;

    vec3 at(Angle angle) const { return first * cos(angle) + second * sin(angle); }
};

/// Where a gizmo is, and how one view shows it. It is drawn without perspective of its own, at a constant size.
/// Screen points here are in the interface's pixels from `center`, and offsets in the world are in gizmo lengths.
struct GizmoFrame {
    /// Nothing if the pivot is behind the camera. The axes are of unit length and at right angles.
    static std::optional<GizmoFrame> seen_in(const SceneView& scene_view, vec3 pivot, const mat3& axes);

    vec2 project(vec3 offset) const { return to_screen * offset; }
    vec2 from_pixel(vec2 pixel) const { return (pixel - center) / scale; }
    /// From 0 for a direction that lies across the view, to 1 for one along it.
    float facing(vec3 direction) const { return std::abs(glm::dot(direction, toward_eye)); }

    /// Those that are fit to use from here, in the order to draw them.
    std::vector<GizmoHandle> handles(Gizmo gizmo) const;
    std::optional<GizmoHandle> handle_at(Gizmo gizmo, vec2 pixel) const;

    std::array<vec2, 4> plane_corners(int axis) const;
    GizmoRing ring(GizmoHandle handle) const;
    /// The half of the ring that is nearer the eye, or all of one that faces it. The rest, if `near_side` is false.
    std::vector<vec2> ring_line(GizmoHandle handle, bool near_side = true) const;

    vec3 pivot;
    mat3 axes;
    vec2 center; ///< The pixel of the window at which the pivot shows.
    float scale;
    vec3 toward_eye;
    glm::mat3x2 to_screen;
};

/// Points along a part of a ring, on the screen.
std::vector<vec2> ring_arc(const GizmoFrame& frame, const GizmoRing& ring, Angle start, Angle sweep);

} // namespace keel
