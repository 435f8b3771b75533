#pragma once

#include <keel/scene/painter.hpp>

#include "editor/tool.hpp"

// The colours and strokes that the scene view's tools share.
namespace keel {

/// Red, green and blue for X, Y and Z.
Color axis_color(int axis);
Color selection_color();
/// Of a handle that is under the pointer, or being dragged.
Color highlight_color();
Color route_color();
/// The dark of badges, labels and the rims that set lines off from the scene.
Color backing_color(float alpha);

/// The HUD, cut to the scene view, with its origin on a pixel of the window and its units the interface's own.
class ViewHud {
public:
    ViewHud(const ToolContext& context, vec2 origin);

    Painter* operator->() const { return &painter_; }

    /// Line widths are in the interface's units too.
    LineStyle stroke(Color color, float width) const { return {.color = color, .width = width * scale_}; }
    ShapeStyle outline(Color color, float width) const { return {.color = color, .outline = width * scale_}; }
    /// A line with a dark rim, which shows against anything.
    void rimmed_line(std::span<const vec2> points, Color color, float width) const;
    void rimmed_shape(std::span<const vec2> corners, Color color) const;
    /// Centred on the point, and sharp at any scale.
    void caption(std::string_view text, vec2 center, Color color, float size) const;

private:
    Painter& painter_;
    Painter::Scope scope_;
    float scale_;
};

/// Shows text in a box beside the pointer, within the scene view.
void draw_pointer_note(const ToolContext& context, vec2 pointer, std::string_view text);

} // namespace keel
