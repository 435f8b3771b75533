// Lines, flat shapes and wire frames, each recorded as paths.

#include "core/fail.hpp"
#include "scene/paint/layer.hpp"

#include <algorithm>
#include <array>

namespace keel {
namespace {

PathPiece to_piece(const PathPiece& piece) {
    return piece;
}

PathPiece to_piece(PaintPoint point) {
    return {point.value};
}

template <class Range>
void add_path(PaintLayer& layer, const Range& items, PathUse use, const LineStyle& style, const char* call) {
    require_finite_paint(style.color.to_vec4(), call);
    require_paint_size(style.width, "width", call);
    for (const auto& item : items) {
        const PathPiece piece = to_piece(item);
        require_finite_paint({piece.center, piece.start.radians() + piece.sweep.radians()}, call);
        require_paint_size(piece.radius, "radius", call);
    }
    if (use == PathUse::Fill && items.size() > max_polygon_points) {
        fail("Painter::{}: {} points are more than the {} that can be filled", call, items.size(), max_polygon_points);
    }
    std::vector<PathPiece>& pieces = layer.record().pieces;
    const size_t first = pieces.size();
    for (const auto& item : items) pieces.push_back(to_piece(item));
    layer.add(PathCommand{use, style, first, items.size()});
}

template <class Range>
void add_shape(PaintLayer& layer, const Range& items, const ShapeStyle& style, const char* call) {
    add_path(layer, items, style.outline == 0 ? PathUse::Fill : PathUse::Outline,
             {style.color, style.outline, style.scaled, style.on_top}, call);
}

PathPiece arc_piece(PaintPoint center, float radius, Angle start, Angle sweep, const char* call) {
    require_finite_paint(vec4(sweep.radians()), call);
    return {center.value, radius, start, std::clamp(sweep, -360_deg, 360_deg)};
}

std::array<PathPiece, 4> rounded_corners(const Rect& area, float wanted_radius) {
    const float radius = std::min(wanted_radius, std::min(area.size().x, area.size().y) / 2);
    const vec2 low = area.min + radius;
    const vec2 high = area.max - radius;
    return {{{{high, 0}, radius, 0_deg, 90_deg},
             {{low.x, high.y, 0}, radius, 90_deg, 90_deg},
             {{low, 0}, radius, 180_deg, 90_deg},
             {{high.x, low.y, 0}, radius, 270_deg, 90_deg}}};
}

} // namespace

void Painter::line(PaintPoint from, PaintPoint to, const LineStyle& style) {
    add_path(layer_, std::array{from, to}, PathUse::Line, style, "line");
}

void Painter::arrow(PaintPoint from, PaintPoint to, const LineStyle& style) {
    add_path(layer_, std::array{from, to}, PathUse::Arrow, style, "arrow");
}

void Painter::polyline(std::span<const vec2> points, const LineStyle& style) {
    add_path(layer_, points, PathUse::Line, style, "polyline");
}

void Painter::polyline(std::span<const vec3> points, const LineStyle& style) {
    add_path(layer_, points, PathUse::Line, style, "polyline");
}

void Painter::polyline(std::initializer_list<PaintPoint> points, const LineStyle& style) {
    add_path(layer_, points, PathUse::Line, style, "polyline");
}

void Painter::arc(PaintPoint center, float radius, Angle start, Angle sweep, const LineStyle& style) {
    add_path(layer_, std::array{arc_piece(center, radius, start, sweep, "arc")}, PathUse::Line, style, "arc");
}

void Painter::rect(const Rect& area, const ShapeStyle& style) {
    require_finite_paint({area.min, area.max}, "rect");
    require_paint_size(style.corner_radius, "corner radius", "rect");
    require_paint_size(style.outline, "width", "rect");
    Rect edge{glm::min(area.min, area.max), glm::max(area.min, area.max)};
    ShapeStyle drawn = style;
    if (layer_.is_hud && style.outline > 0) {
        // A frame lies inside its rectangle, so that it covers whole pixels and fits a fill of the same area.
        const mat4 placed = matrix();
        const vec2 stretch(glm::length(vec2(placed[0])), glm::length(vec2(placed[1])));
        const vec2 width = style.outline / (style.scaled ? vec2(1) : stretch);
        if (2 * width.x >= edge.size().x || 2 * width.y >= edge.size().y) {
            drawn.outline = 0;
        } else {
            edge = {edge.min + width / 2.0f, edge.max - width / 2.0f};
            // A tighter bend would fold the frame's inner side over itself.
            if (style.corner_radius > 0) drawn.corner_radius = std::max(style.corner_radius, width.x) - width.x / 2;
        }
    }
    add_shape(layer_, rounded_corners(edge, drawn.corner_radius), drawn, "rect");
}

void Painter::circle(PaintPoint center, float radius, const ShapeStyle& style) {
    add_shape(layer_, std::array{PathPiece{center.value, radius, 0_deg, 360_deg}}, style, "circle");
}

void Painter::sector(PaintPoint center, float radius, Angle start, Angle sweep, const ShapeStyle& style) {
    const std::array pieces{arc_piece(center, radius, start, sweep, "sector"), to_piece(center)};
    add_shape(layer_, std::span(pieces).first(abs(sweep) >= 360_deg ? 1 : 2), style, "sector");
}

void Painter::triangle(PaintPoint a, PaintPoint b, PaintPoint c, const ShapeStyle& style) {
    add_shape(layer_, std::array{a, b, c}, style, "triangle");
}

void Painter::polygon(std::span<const vec2> points, const ShapeStyle& style) {
    add_shape(layer_, points, style, "polygon");
}

void Painter::polygon(std::span<const vec3> points, const ShapeStyle& style) {
    add_shape(layer_, points, style, "polygon");
}

void Painter::polygon(std::initializer_list<PaintPoint> points, const ShapeStyle& style) {
    add_shape(layer_, points, style, "polygon");
}

void Painter::box(const Box& box, const LineStyle& style) {
    if (box == Box()) return;
    require_finite_paint({box.min, 0}, "box");
    require_finite_paint({box.max, 0}, "box");
    if (box.is_empty()) return;
    for (const float x : {box.min.x, box.max.x}) {
        for (const float y : {box.min.y, box.max.y}) {
            add_path(layer_, std::array{vec3(x, y, box.min.z), vec3(x, y, box.max.z)}, PathUse::Line, style, "box");
        }
    }
    for (const float z : {box.min.z, box.max.z}) {
        std::array face = rounded_corners({box.min, box.max}, 0);
        for (PathPiece& corner : face) corner.center.z = z;
        add_path(layer_, face, PathUse::Outline, style, "box");
    }
}

void Painter::sphere(PaintPoint center, float radius, const LineStyle& style) {
    require_finite_paint({center.value, radius}, "sphere");
    const Scope scope = push();
    translate(center);
    for (const vec3 turn_axis : {vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)}) {
        const Scope ring = push();
        rotate(90_deg, turn_axis);
        add_path(layer_, std::array{PathPiece{{0, 0, 0}, radius, 0_deg, 360_deg}}, PathUse::Outline, style, "sphere");
    }
}

void Painter::axes(const mat4& pose, float length) {
    if (!is_finite(pose)) fail("Painter::axes: a value is NaN or infinite");
    require_paint_size(length, "length", "axes");
    const Scope scope = push();
    multiply(pose);
    arrow({0, 0}, {length, 0, 0}, {.color = rgb(0xF04040), .on_top = true});
    arrow({0, 0}, {0, length, 0}, {.color = rgb(0x50D050), .on_top = true});
    arrow({0, 0}, {0, 0, length}, {.color = rgb(0x4080FF), .on_top = true});
}

void Painter::grid(int cells, float spacing, const LineStyle& style) {
    if (cells < 1 || cells > max_grid_cells) fail("Painter::grid: {} cells is not within 1..{}", cells, max_grid_cells);
    const float half = static_cast<float>(cells) * spacing / 2;
    require_paint_size(spacing, "spacing", "grid");
    for (int i = 0; i <= cells; ++i) {
        const float offset = static_cast<float>(i) * spacing - half;
        add_path(layer_, std::array{vec3(offset, 0, -half), vec3(offset, 0, half)}, PathUse::Line, style, "grid");
        add_path(layer_, std::array{vec3(-half, 0, offset), vec3(half, 0, offset)}, PathUse::Line, style, "grid");
    }
}

} // namespace keel
