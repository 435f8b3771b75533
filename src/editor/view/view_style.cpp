#include "editor/view/view_style.hpp"

#include <array>

namespace keel {
namespace {

constexpr float rim_width = 2;
constexpr float rim_opacity = 0.6f;

} // namespace

Color axis_color(int axis) {
    constexpr std::array<uint32_t, 3> colors{0xF5424F, 0x7FD321, 0x3B8CFF};
    return rgb(colors.at(axis));
}

Color selection_color() {
    return rgb(0xFF9A2E);
}

Color highlight_color() {
    return rgb(0xFFE94D);
}

Color route_color() {
    return rgb(0x3FE0D0);
}

Color backing_color(float alpha) {
    return rgb(0x14181F, alpha);
}

ViewHud::ViewHud(const ToolContext& context, vec2 origin)
    : painter_(context.document.scene.hud()), scope_(painter_.push()), scale_(context.scene_view.scale) {
    painter_.clip(context.scene_view.area).translate(origin).scale(scale_);
}

void ViewHud::rimmed_line(std::span<const vec2> points, Color color, float width) const {
    painter_.polyline(points, stroke(backing_color(rim_opacity * color.a), width + rim_width));
    painter_.polyline(points, stroke(color, width));
}

void ViewHud::rimmed_shape(std::span<const vec2> corners, Color color) const {
    painter_.polygon(corners, outline(backing_color(rim_opacity * color.a), rim_width));
    painter_.polygon(corners, {.color = color});
}

void ViewHud::caption(std::string_view text, vec2 center, Color color, float size) const {
    const Painter::Scope unscaled = painter_.push();
    painter_.translate(center).scale(1 / scale_);
    painter_.text(text, {0, 0}, {.color = color, .size = size * scale_, .anchor = Anchor::Center});
}

void draw_pointer_note(const ToolContext& context, vec2 pointer, std::string_view text) {
    constexpr float text_size = 14;
    constexpr vec2 padding(8, 4);
    constexpr vec2 from_pointer(18, 18);
    const SceneView& scene_view = context.scene_view;
    const vec2 size = context.document.scene.hud().measure(text, {.size = text_size}) + padding * 2.0f;
    const vec2 corner =
        glm::min(pointer + from_pointer * scene_view.scale, scene_view.area.max - size * scene_view.scale);
    const ViewHud hud(context, glm::round(glm::max(corner, scene_view.area.min)));
    hud->rect({{0, 0}, size}, {.color = backing_color(0.97f), .corner_radius = 4});
    hud.caption(text, size / 2.0f, Color(), text_size);
}

} // namespace keel
