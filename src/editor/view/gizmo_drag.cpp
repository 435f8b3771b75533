#include "editor/view/gizmo_drag.hpp"

#include "editor/view/snap.hpp"
#include "editor/view/view_style.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace keel {
namespace {

/// Toward the horizon, one drag takes a thing about this many times as far from the eye as it was, and no further.
constexpr float farthest_drag = 30;
/// A ring seen at less than this is dragged along its line, rather than round its middle.
constexpr float least_facing_ring = 0.25f;

char axis_letter(int axis) {
    return static_cast<char>('X' + axis);
}

} // namespace

GizmoDrag::GizmoDrag(const ToolContext& context, const GizmoFrame& frame, Gizmo gizmo, GizmoHandle handle, vec2 start,
                     const std::vector<Node>& tops)
    : scene_view_(context.scene_view),
      frame_(frame),
      gizmo_(gizmo),
      start_(start),
      poses_(context.document, tops, frame.pivot),
      start_scale_(glm::abs(tops.back().local_scale())),
      pivot_(frame.pivot),
      progress_{handle} {
    if (gizmo == Gizmo::Rotate) progress_.start = angle_on_ring(start);
    if (gizmo != Gizmo::Move || handle.kind != GizmoHandle::Kind::Center) return;
    for (const Node top : tops) bounds_.include(shown_bounds(top));
    if (bounds_.is_empty()) bounds_.include(pivot_);
    bounds_ = {bounds_.min - pivot_, bounds_.max - pivot_};
}

void GizmoDrag::drag_to(const ToolContext& context, vec2 pointer, bool snaps) {
    const Snapping& snapping = context.snapping;
    if (gizmo_ == Gizmo::Move) move_to(context.document.scene, pointer, snaps ? snapping.distance : 0);
    if (gizmo_ == Gizmo::Rotate) rotate_to(pointer, snaps ? snapping.angle : Angle());
    if (gizmo_ == Gizmo::Scale) scale_to(pointer, snaps ? snapping.scale : 0);
}

void GizmoDrag::draw(const ToolContext& context, vec2 pointer) const {
    if (const std::optional<GizmoFrame> frame = GizmoFrame::seen_in(context.scene_view, pivot_, frame_.axes)) {
        draw_dragged_gizmo(context, *frame, gizmo_, progress_);
    }
    if (!amount_.empty()) draw_pointer_note(context, pointer, amount_);
}

float GizmoDrag::distance_along_axis(vec2 pixel) const {
    const View& view = scene_view_.view;
    const vec3 axis = frame_.axes[progress_.handle.axis];
    const vec2 on_screen = frame_.project(axis) / gizmo_length;
    const float depth = view_depth(view, frame_.pivot);
    // What the distance would be without perspective, which then stretches it without end at the vanishing point.
    const float flat =
        glm::dot(pixel - frame_.center, on_screen) / glm::dot(on_screen, on_screen) * metres_per_pixel(view, depth);
    if (!is_perspective(view)) return flat;
    const float way_left = 1 - flat * glm::dot(axis, view_forward(view)) / depth;
    const float farthest = glm::distance(view.eye(), frame_.pivot) * farthest_drag;
    return std::abs(flat) < farthest * way_left ? flat / way_left : std::copysign(farthest, flat);
}

vec3 GizmoDrag::point_on_plane(vec2 pixel, vec3 normal) const {
    const Ray ray = scene_view_.ray_at(pixel);
    const vec3 origin = ray.origin - frame_.pivot;
    float distance = -glm::dot(origin, normal) / glm::dot(ray.direction, normal);
    const float farthest = glm::length(origin) * farthest_drag;
    if (is_perspective(scene_view_.view) && !(distance > 0 && distance < farthest)) distance = farthest;
    const vec3 point = origin + ray.direction * distance;
    return point - normal * glm::dot(point, normal);
}

vec3 GizmoDrag::moved_by(vec3 offset, float step) const {
    constexpr float parallel = 0.999999f;
    const GizmoHandle handle = progress_.handle;
    vec3 point = frame_.pivot;
    for (int index = 0; index < 3; ++index) {
        const vec3 axis = frame_.axes[index];
        const bool is_free = handle.kind == GizmoHandle::Kind::Center
                                 ? frame_.facing(axis) < parallel
                                 : (index == handle.axis) == (handle.kind == GizmoHandle::Kind::Axis);
        if (!is_free) continue;
        // Along one of the world's axes it is the place that is made round, and otherwise the distance.
        const int nearest = longest_axis(axis);
        if (std::abs(axis[nearest]) > parallel) {
            point[nearest] = snapped_to(point[nearest] + offset[nearest], step);
        } else {
            point += axis * snapped_to(glm::dot(offset, axis), step);
        }
    }
    return point;
}

vec3 GizmoDrag::slid_to(const Scene& scene, vec2 pixel, float step) const {
    const View& view = scene_view_.view;
    const std::optional<Hit> hit = landing_of(scene, scene_view_.ray_at(pixel), poses_.subtrees());
    // In a 2D view with nothing behind it, a thing keeps its depth.
    if (!hit || (!hit->node && facing_axis(*hit) != 1)) {
        const vec3 across = view_forward(view);
        return moved_by(point_on_plane(pixel, across) - point_on_plane(start_, across), step);
    }
    vec3 point = snapped_on_surface(scene, *hit, step, poses_.subtrees());
    const int axis = facing_axis(*hit);
    point[axis] -= hit->normal[axis] >= 0 ? bounds_.min[axis] : bounds_.max[axis];
    return point;
}

void GizmoDrag::move_to(const Scene& scene, vec2 pointer, float step) {
    const GizmoHandle handle = progress_.handle;
    const vec3 axis = frame_.axes[handle.axis];
    if (handle.kind == GizmoHandle::Kind::Center) {
        pivot_ = slid_to(scene, pointer, step);
        amount_ = fmt::format("X {:.2f}   Y {:.2f}   Z {:.2f}", pivot_.x, pivot_.y, pivot_.z);
    } else {
        const bool is_axis = handle.kind == GizmoHandle::Kind::Axis;
        pivot_ = moved_by(is_axis ? axis * (distance_along_axis(pointer) - distance_along_axis(start_))
                                  : point_on_plane(pointer, axis) - point_on_plane(start_, axis),
                          step);
        amount_.clear();
        for (int index = 0; index < 3; ++index) {
            if ((index == handle.axis) != is_axis) continue;
            amount_ += fmt::format("{}{} {:+.2f} m", amount_.empty() ? "" : "   ", axis_letter(index),
                                   glm::dot(pivot_ - frame_.pivot, frame_.axes[index]));
        }
    }
    poses_.move_pivot_to(pivot_);
}

Angle GizmoDrag::angle_on_ring(vec2 pixel) const {
    const GizmoRing ring = frame_.ring(progress_.handle);
    const vec2 point = frame_.from_pixel(pixel);
    if (frame_.facing(ring.normal) >= least_facing_ring) {
        const vec2 on_circle = glm::inverse(glm::mat2(frame_.project(ring.first), frame_.project(ring.second))) * point;
        return direction_to_heading(on_circle, ZeroAlong::X);
    }
    const Angle nearest = direction_to_heading(
        {glm::dot(ring.first, frame_.toward_eye), glm::dot(ring.second, frame_.toward_eye)}, ZeroAlong::X);
    const vec2 tangent = frame_.project(ring.at(nearest + 90_deg));
    return nearest + radians(glm::dot(point, tangent) / glm::dot(tangent, tangent));
}

void GizmoDrag::rotate_to(vec2 pointer, Angle step) {
    const vec3 axis = frame_.ring(progress_.handle).normal;
    const Angle turn = angle_on_ring(pointer) - progress_.start;
    // Whole turns round the middle add up.
    turned_ = frame_.facing(axis) >= least_facing_ring ? turned_ + wrapped(turn - turned_) : turn;
    const float turned_degrees = snapped_to(turned_.degrees(), step.degrees());
    progress_.sweep = degrees(turned_degrees);
    amount_ = fmt::format("{:+.1f}\xC2\xB0", turned_degrees);
    poses_.rotate(axis, progress_.sweep);
}

void GizmoDrag::scale_to(vec2 pointer, float step) {
    constexpr double smallest_factor = 0.01;
    constexpr float most_doublings = 6;
    const bool is_uniform = progress_.handle.kind == GizmoHandle::Kind::Center;
    const int index = progress_.handle.axis;
    const vec2 travel = (pointer - start_) / frame_.scale;
    const vec2 tip = frame_.project(frame_.axes[index]);
    double factor = is_uniform
                        ? std::exp2(std::clamp((travel.x - travel.y) / gizmo_length, -most_doublings, most_doublings))
                        : std::max<double>(1 + glm::dot(travel, tip) / glm::dot(tip, tip), smallest_factor);
    if (step > 0) {
        // The scale is made round, unless it is already finer than a step, as a model's in centimetres is.
        const double unit = start_scale_[index] >= step ? start_scale_[index] : 1;
        factor = std::max(snapped_to(static_cast<float>(factor * unit), step), step) / unit;
    }
    progress_.stretch = static_cast<float>(factor);
    amount_ = fmt::format("{:.0f}%", factor * 100);
    poses_.scale(is_uniform ? std::nullopt : std::optional(frame_.axes[index]), factor);
}

} // namespace keel
