#include "editor/shell/command_icons.hpp"

namespace keel {
namespace {

/// Draws in a square from -1 to 1, with +Y down.
class CommandPen {
public:
    CommandPen(vec2 center, float side, ImU32 color) : center_(center), half_(side / 2), color_(color) {}

    void line(std::initializer_list<vec2> points, bool closed = false) const {
        trace(points);
        list_.PathStroke(color_, closed ? ImDrawFlags_Closed : 0, width());
    }
    /// Convex, and clockwise.
    void fill(std::initializer_list<vec2> points) const {
        trace(points);
        list_.PathFillConvex(color_);
    }
    void dot(vec2 center, float radius) const { list_.AddCircleFilled(at(center), radius * half_, color_, sides); }
    void arc(vec2 center, float radius, float from_radians, float to_radians) const {
        list_.PathArcTo(at(center), radius * half_, from_radians, to_radians, sides);
        list_.PathStroke(color_, 0, width());
    }
    void arrowhead(vec2 tip, vec2 direction) const {
        const vec2 back = tip - direction * 0.45f;
        const vec2 aside = vec2(-direction.y, direction.x) * 0.36f;
        fill({tip, back + aside, back - aside});
    }

private:
    static constexpr int sides = 16;

    float width() const { return half_ * 0.2f; }
    ImVec2 at(vec2 point) const { return {center_.x + point.x * half_, center_.y + point.y * half_}; }
    void trace(std::initializer_list<vec2> points) const {
        for (const vec2 point : points) list_.PathLineTo(at(point));
    }

    ImDrawList& list_ = *ImGui::GetWindowDrawList();
    vec2 center_;
    float half_;
    ImU32 color_;
};

void draw_undo_arrow(const CommandPen& pen, float side) {
    constexpr float quarter = 1.5708f;
    pen.line({{-0.6f * side, -0.35f}, {0.3f * side, -0.35f}});
    pen.arc({0.3f * side, 0.2f}, 0.55f, -quarter, -quarter + 2 * quarter * side);
    pen.line({{0.3f * side, 0.75f}, {-0.3f * side, 0.75f}});
    pen.arrowhead({-side, -0.35f}, {-side, 0});
}

} // namespace

void draw_command_icon(std::string_view label, vec2 center, float side, ImU32 color) {
    const CommandPen pen(center, side, color);
    if (label == "Select") {
        pen.fill({{-0.55f, -0.95f}, {0.7f, 0.25f}, {-0.55f, 0.75f}});
        pen.line({{0, 0.2f}, {0.35f, 0.95f}});
    } else if (label == "Move") {
        for (const vec2 way : {vec2(1, 0), vec2(-1, 0), vec2(0, 1), vec2(0, -1)}) {
            pen.line({{0, 0}, way * 0.7f});
            pen.arrowhead(way * 1.1f, way);
        }
    } else if (label == "Rotate") {
        pen.arc({0, 0}, 0.75f, 0.5f, 5.5f);
        pen.arrowhead({0.95f, -0.15f}, {0.6f, 0.8f});
    } else if (label == "Scale") {
        pen.line({{-0.85f, 0.05f}, {-0.05f, 0.05f}, {-0.05f, 0.85f}, {-0.85f, 0.85f}}, true);
        pen.line({{0, 0}, {0.7f, -0.7f}});
        pen.arrowhead({0.95f, -0.95f}, {0.707f, -0.707f});
    } else if (label == "Sculpt") {
        pen.fill({{-1.1f, 0.8f}, {-0.25f, -0.8f}, {0.6f, 0.8f}});
        pen.fill({{0, 0.8f}, {0.55f, -0.15f}, {1.1f, 0.8f}});
    } else if (label == "Paint") {
        pen.fill({{0, -1}, {0.55f, 0}, {-0.55f, 0}});
        pen.dot({0, 0.3f}, 0.63f);
    } else if (label == "Scatter") {
        for (const vec2 place :
             {vec2(-0.65f, -0.5f), vec2(0.35f, -0.7f), vec2(0, 0.1f), vec2(0.8f, 0.45f), vec2(-0.6f, 0.7f)}) {
            pen.dot(place, 0.26f);
        }
    } else if (label == "Path") {
        const auto points = {vec2(-0.8f, 0.7f), vec2(-0.3f, -0.5f), vec2(0.35f, 0.45f), vec2(0.85f, -0.7f)};
        pen.line(points);
        for (const vec2 point : points) pen.dot(point, 0.26f);
    } else if (label == "Local axes") {
        pen.line({{0, -0.95f}, {0.85f, -0.45f}, {0.85f, 0.5f}, {0, 1}, {-0.85f, 0.5f}, {-0.85f, -0.45f}}, true);
        pen.line({{-0.85f, -0.45f}, {0, 0}, {0.85f, -0.45f}});
        pen.line({{0, 0}, {0, 1}});
    } else if (label == "Snap") {
        for (const float offset : {-0.4f, 0.4f}) {
            pen.line({{offset, -0.9f}, {offset, 0.9f}});
            pen.line({{-0.9f, offset}, {0.9f, offset}});
        }
    } else if (label == "Undo" || label == "Redo") {
        draw_undo_arrow(pen, label == "Undo" ? 1 : -1);
    } else if (label == "Play") {
        pen.fill({{-0.6f, -0.85f}, {0.85f, 0}, {-0.6f, 0.85f}});
    }
}

} // namespace keel
