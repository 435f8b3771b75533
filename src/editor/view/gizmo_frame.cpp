#include "editor/view/gizmo_frame.hpp"

#include "editor/view/surfaces.hpp"

#include <algorithm>

namespace keel {
namespace {

using HandleKind = GizmoHandle::Kind;

// An axis that points at the eye, or a plane seen edge-on, would turn a pixel into a leap.
constexpr float most_facing_axis = 0.98f;
constexpr float least_facing_plane = 0.2f;
constexpr float grab_pixels = 8;

float distance_to_screen_line(std::span<const vec2> line, vec2 point) {
    float nearest = HUGE_VALF;
    for (size_t i = 1; i < line.size(); ++i) {
        nearest = std::min(nearest, glm::distance(point, closest_point(Segment{line[i - 1], line[i]}, point)));
    }
    return nearest;
}

float distance_to_handle(const GizmoFrame& frame, GizmoHandle handle, vec2 point) {
    // Within a plane's square, only a line right under the pointer comes first.
    constexpr float inside_plane = 2;
    constexpr float center_margin = 3;
    switch (handle.kind) {
        case HandleKind::Center:
            return glm::length(point) <= gizmo_center_radius + center_margin ? -1 : HUGE_VALF;
        case HandleKind::Plane:
            return contains(frame.plane_corners(handle.axis), point) ? inside_plane : HUGE_VALF;
        case HandleKind::Axis: {
            const vec2 tip = frame.project(frame.axes[handle.axis]);
            return distance_to_screen_line(std::array{tip * gizmo_shaft_start, tip}, point);
        }
        default:
            return distance_to_screen_line(frame.ring_line(handle), point);
    }
}

} // namespace

std::optional<GizmoFrame> GizmoFrame::seen_in(const SceneView& scene_view, vec3 pivot, const mat3& axes) {
    const View& view = scene_view.view;
    const std::optional<vec2> center = scene_view.pixel_of(pivot);
    const float depth = view_depth(view, pivot);
    if (!center || !is_finite(*center) || depth < view.lens().near_plane) return std::nullopt;

    // The line of sight through the pivot, a metre deep, is the one direction that does not show.
    const vec3 forward = view_forward(view);
    const vec3 sight = is_perspective(view) ? (pivot - view.eye()) / depth : forward;
    const auto row = [&](vec3 across) { return (across - forward * glm::dot(sight, across)) * gizmo_length; };
    const glm::mat2x3 rows(row(vec3(view.camera_matrix()[0])), row(-vec3(view.camera_matrix()[1])));
    return GizmoFrame{pivot, axes, *center, scene_view.scale, -normalized(sight), glm::transpose(rows)};
}

std::vector<GizmoHandle> GizmoFrame::handles(Gizmo gizmo) const {
    std::vector<GizmoHandle> shown;
    if (gizmo == Gizmo::None) return shown;
    std::array far_to_near{0, 1, 2};
    std::ranges::sort(far_to_near, {}, [&](int axis) { return glm::dot(axes[axis], toward_eye); });
    if (gizmo == Gizmo::Rotate) {
        shown.push_back({HandleKind::ViewRing});
        for (const int axis : far_to_near) shown.push_back({HandleKind::Ring, axis});
        return shown;
    }
    for (const int axis : far_to_near) {
        if (gizmo == Gizmo::Move && facing(axes[axis]) > least_facing_plane) shown.push_back({HandleKind::Plane, axis});
    }
    for (const int axis : far_to_near) {
        if (facing(axes[axis]) < most_facing_axis) shown.push_back({HandleKind::Axis, axis});
    }
    shown.push_back({HandleKind::Center});
    return shown;
}

std::optional<GizmoHandle> GizmoFrame::handle_at(Gizmo gizmo, vec2 pixel) const {
    std::optional<GizmoHandle> nearest;
    float least = grab_pixels;
    for (const GizmoHandle handle : handles(gizmo)) {
        const float distance = distance_to_handle(*this, handle, from_pixel(pixel));
        if (distance > least) continue;
        least = distance;
        nearest = handle;
    }
    return nearest;
}

std::array<vec2, 4> GizmoFrame::plane_corners(int axis) const {
    constexpr float inner = 0.25f;
    constexpr float outer = 0.47f;
    const vec2 first = project(axes[(axis + 1) % 3]);
    const vec2 second = project(axes[(axis + 2) % 3]);
    return {(first + second) * inner, first * outer + second * inner, (first + second) * outer,
            first * inner + second * outer};
}

GizmoRing GizmoFrame::ring(GizmoHandle handle) const {
    if (handle.kind == HandleKind::ViewRing) {
        const mat3 facing_eye = glm::mat3_cast(look_rotation(-toward_eye));
        return {facing_eye[0] * gizmo_view_ring_radius, facing_eye[1] * gizmo_view_ring_radius, toward_eye};
    }
    return {axes[(handle.axis + 1) % 3] * gizmo_ring_radius, axes[(handle.axis + 2) % 3] * gizmo_ring_radius,
            axes[handle.axis]};
}

std::vector<vec2> GizmoFrame::ring_line(GizmoHandle handle, bool near_side) const {
    constexpr float face_on = 0.95f;
    const GizmoRing circle = ring(handle);
    if (facing(circle.normal) > face_on) return near_side ? ring_arc(*this, circle, {}, 360_deg) : std::vector<vec2>();
    const Angle nearest = radians(std::atan2(glm::dot(circle.second, toward_eye), glm::dot(circle.first, toward_eye)));
    return ring_arc(*this, circle, nearest + (near_side ? -90_deg : 90_deg), 180_deg);
}

std::vector<vec2> ring_arc(const GizmoFrame& frame, const GizmoRing& ring, Angle start, Angle sweep) {
    const int pieces = std::max(1, static_cast<int>(std::ceil(abs(sweep) / 5_deg)));
    std::vector<vec2> points;
    for (int i = 0; i <= pieces; ++i) {
        points.push_back(frame.project(ring.at(start + sweep * (static_cast<float>(i) / static_cast<float>(pieces)))));
    }
    if (abs(sweep) >= 360_deg) points.back() = points.front();
    return points;
}

} // namespace keel
