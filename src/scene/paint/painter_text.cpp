#include <keel/scene/scene.hpp>

#include "assets/text/typesetter.hpp"
#include "scene/paint/layer.hpp"

#include <algorithm>

namespace keel {
namespace {

TextStyle completed_style(TextStyle style, bool in_pixels, Anchor anchor) {
    style.size = style.size.value_or(in_pixels ? default_text_pixels : default_text_metres);
    style.anchor = style.anchor.value_or(anchor);
    return style;
}

/// Dark, except around text that is dark itself.
Color contrasting_outline(Color text) {
    constexpr float darkest_light_text = 0.05f;
    return std::max({text.r, text.g, text.b}) < darkest_light_text ? Color{1, 1, 1} : Color{0, 0, 0};
}

void add_text(PaintLayer& layer, std::string_view text, TextCommand command) {
    const char* call = command.is_label ? "label" : "text";
    const TextStyle& style = command.style;
    require_finite_paint({command.position, 0}, call);
    for (const Color color : {style.color, style.outline.value_or(Color()), style.shadow.value_or(Color())}) {
        require_finite_paint(color.to_vec4(), call);
    }
    command.layout =
        layer.scene.shared<Typesetter>().lay_out(text, style, command.is_label ? "Painter::label" : "Painter::text");
    layer.add(std::move(command));
}

} // namespace

void Painter::text(std::string_view text, PaintPoint position, const TextStyle& style) {
    add_text(layer_, text, {{}, position.value, completed_style(style, layer_.is_hud, Anchor::TopLeft), false});
}

void Painter::label(std::string_view text, PaintPoint position, const TextStyle& style) {
    TextStyle completed = completed_style(style, true, Anchor::Bottom);
    completed.outline = style.outline.value_or(contrasting_outline(style.color));
    add_text(layer_, text, {{}, position.value, std::move(completed), true});
}

vec2 Painter::measure(std::string_view text, const TextStyle& style) {
    const TextStyle sized = completed_style(style, layer_.is_hud, Anchor::TopLeft);
    return layer_.scene.shared<Typesetter>().measure(text, sized, "Painter::measure");
}

} // namespace keel
