#include "editor/view/gizmo_art.hpp"

#include "editor/view/view_style.hpp"

#include <algorithm>

namespace keel {
namespace {

constexpr float gizmo_stroke = 2.5f;

class GizmoArtist {
public:
    GizmoArtist(const ToolContext& context, const GizmoFrame& frame, Gizmo gizmo)
        : hud_(context, frame.center), frame_(frame), gizmo_(gizmo) {}

    static Color color_of(GizmoHandle handle) {
        const bool has_axis = handle.kind != Kind::Center && handle.kind != Kind::ViewRing;
        return has_axis ? axis_color(handle.axis) : rgb(0xF2F4F8);
    }

    void draw(GizmoHandle handle, Color color, float stretch = 1) const {
        switch (handle.kind) {
            case Kind::Axis:
                return draw_axis(frame_.axes[handle.axis], color, stretch);
            case Kind::Plane:
                return draw_plane(handle.axis, color);
            case Kind::Center:
                return draw_center(color);
            case Kind::Ring:
                return hud_.rimmed_line(frame_.ring_line(handle), color, gizmo_stroke);
            case Kind::ViewRing:
                return hud_.rimmed_line(frame_.ring_line(handle), color, gizmo_stroke * 0.6f);
        }
    }

    void draw_far_side(GizmoHandle handle, Color color) const {
        if (handle.kind == Kind::Ring) hud_->polyline(frame_.ring_line(handle, false), hud_.stroke(color, 1.5f));
    }

    /// A line through the whole view.
    void draw_guide(int axis) const {
        constexpr float beyond_any_view = 8000;
        const vec2 reach = normalized(frame_.project(frame_.axes[axis])) * beyond_any_view;
        hud_->line(-reach, reach, hud_.stroke(axis_color(axis).with_alpha(0.8f), 1.2f));
    }

    void draw_sweep(const GizmoProgress& progress) const {
        const GizmoRing ring = frame_.ring(progress.handle);
        const Color color = color_of(progress.handle);
        const Angle sweep = std::clamp(progress.sweep, -360_deg, 360_deg);
        std::vector<vec2> slice = ring_arc(frame_, ring, progress.start, sweep);
        if (abs(sweep) < 360_deg) slice.emplace_back(0);
        hud_->polygon(slice, {.color = color.with_alpha(0.3f)});
        hud_.rimmed_line(ring_arc(frame_, ring, {}, 360_deg), color, gizmo_stroke);
        const vec2 end = frame_.project(ring.at(progress.start + progress.sweep));
        hud_.rimmed_line(std::array{slice.front(), vec2(0), end}, highlight_color(), 1.5f);
        hud_.rimmed_line(ring_arc(frame_, ring, progress.start, sweep), highlight_color(), gizmo_stroke);
        hud_->circle(end, 4, {.color = highlight_color()});
    }

private:
    using Kind = GizmoHandle::Kind;

    void draw_axis(vec3 axis, Color color, float stretch) const {
        constexpr float head_start = 0.79f;
        constexpr float cube_place = 0.94f;
        const vec2 tip = frame_.project(axis);
        const vec2 end = tip * (gizmo_ == Gizmo::Move ? head_start : cube_place * stretch);
        hud_.rimmed_line(std::array{tip * std::min(gizmo_shaft_start, stretch), end}, color, gizmo_stroke);
        if (gizmo_ == Gizmo::Move) {
            draw_cone(end, tip, glm::dot(axis, frame_.toward_eye), color);
        } else {
            draw_cube(end, 0.055f, color);
        }
    }

    /// `toward` is 1 for a cone that points at the eye.
    void draw_cone(vec2 base, vec2 tip, float toward, Color color) const {
        constexpr float radius = 6.5f;
        constexpr int pieces = 16;
        const vec2 along = normalized(tip - base) * (radius * std::abs(toward));
        const vec2 side = rotated(normalized(tip - base), 90_deg) * radius;
        const auto rim_from = [&](Angle start) {
            std::vector<vec2> points;
            for (int i = 0; i <= pieces; ++i) {
                const Angle angle = start + (180_deg - start) * (2.0f * static_cast<float>(i) / pieces);
                points.push_back(base + along * cos(angle) + side * sin(angle));
            }
            return points;
        };
        // The sides leave the base's ellipse where they touch it.
        std::vector<vec2> shape =
            rim_from(radians(std::acos(std::min(1.0f, glm::length(along) / glm::distance(base, tip)))));
        shape.push_back(tip);
        hud_.rimmed_shape(shape, color);
        if (toward < -0.1f) hud_->polygon(rim_from({}), {.color = mix(color, backing_color(1), 0.5f)});
    }

    void draw_cube(vec2 center, float half_size, Color color) const {
        constexpr std::array shades{0.3f, 0.0f, 0.5f};
        std::array<std::array<vec2, 4>, 3> faces{};
        for (int axis = 0; axis < 3; ++axis) {
            const vec3 normal = frame_.axes[axis];
            const vec2 middle =
                center + frame_.project(normal) * std::copysign(half_size, glm::dot(normal, frame_.toward_eye));
            const vec2 first = frame_.project(frame_.axes[(axis + 1) % 3]) * half_size;
            const vec2 second = frame_.project(frame_.axes[(axis + 2) % 3]) * half_size;
            faces[axis] = {middle - first - second, middle + first - second, middle + first + second,
                           middle - first + second};
            hud_->polygon(faces[axis], hud_.outline(backing_color(0.6f), 2));
        }
        for (int axis = 0; axis < 3; ++axis) {
            const float shade = shades[axis] * (1 - std::pow(frame_.facing(frame_.axes[axis]), 4.0f));
            hud_->polygon(faces[axis], {.color = mix(color, backing_color(1), shade)});
        }
    }

    void draw_plane(int axis, Color color) const {
        const std::array corners = frame_.plane_corners(axis);
        hud_->polygon(corners, {.color = color.with_alpha(0.55f)});
        hud_.rimmed_line(std::array{corners[0], corners[1], corners[2], corners[3], corners[0]}, color, 1.2f);
    }

    void draw_center(Color color) const {
        if (gizmo_ == Gizmo::Scale) return draw_cube({0, 0}, 0.07f, color);
        hud_->circle({0, 0}, gizmo_center_radius, hud_.outline(backing_color(0.5f), 4));
        hud_->circle({0, 0}, gizmo_center_radius, hud_.outline(color, 2));
    }

    ViewHud hud_;
    const GizmoFrame& frame_;
    Gizmo gizmo_;
};

} // namespace

void draw_gizmo(const ToolContext& context, const GizmoFrame& frame, Gizmo gizmo, std::optional<GizmoHandle> hovered) {
    const GizmoArtist artist(context, frame, gizmo);
    const std::vector<GizmoHandle> handles = frame.handles(gizmo);
    for (const GizmoHandle handle : handles)
        artist.draw_far_side(handle, GizmoArtist::color_of(handle).with_alpha(0.45f));
    for (const GizmoHandle handle : handles) {
        if (handle != hovered) artist.draw(handle, GizmoArtist::color_of(handle));
    }
    if (hovered) artist.draw(*hovered, highlight_color());
}

void draw_dragged_gizmo(const ToolContext& context, const GizmoFrame& frame, Gizmo gizmo,
                        const GizmoProgress& progress) {
    const GizmoArtist artist(context, frame, gizmo);
    if (gizmo == Gizmo::Rotate) return artist.draw_sweep(progress);

    constexpr float longest_stretch = 20;
    const float stretch = std::min(progress.stretch, longest_stretch);
    const GizmoHandle dragged = progress.handle;
    const bool is_plane = dragged.kind == GizmoHandle::Kind::Plane;
    const bool is_center = dragged.kind == GizmoHandle::Kind::Center;
    for (const GizmoHandle handle : frame.handles(gizmo)) {
        if (handle.kind != GizmoHandle::Kind::Axis) continue;
        const bool takes_part = is_center || (handle.axis == dragged.axis) != is_plane;
        if (takes_part && !is_center) artist.draw_guide(handle.axis);
        if (takes_part && handle != dragged) artist.draw(handle, GizmoArtist::color_of(handle), stretch);
    }
    artist.draw(dragged, highlight_color(), stretch);
}

} // namespace keel
