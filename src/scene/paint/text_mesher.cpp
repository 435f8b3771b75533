#include "scene/paint/text_mesher.hpp"

#include "assets/text/typesetter.hpp"

#include <algorithm>

namespace keel {
namespace {

constexpr float largest_raster = 256;
/// Up to here a fraction of a pixel matters: glyphs are hinted, and come in several shifts.
constexpr float small_text_pixels = 40;
constexpr float glyph_shifts = 3;
/// How far a glyph's ink may be from its pen.
constexpr float glyph_reach_ems = 3;
constexpr float shadow_ems = 1.0f / 14;

/// The size to render at so that texels are pixels, unless that would make too many sizes.
std::optional<float> crisp_size(float pixels) {
    if (pixels <= small_text_pixels) return std::round(pixels * 2) / 2;
    const float whole = std::round(pixels);
    if (whole <= largest_raster && std::abs(whole - pixels) < 1e-3f) return whole;
    return std::nullopt;
}

/// One of a few sizes to an octave, a little larger than what is shown, to be filtered down.
float smooth_size(float pixels) {
    constexpr float steps_per_octave = 3;
    constexpr float sharpening = 1.15f;
    const float step = std::ceil(std::log2(pixels * sharpening) * steps_per_octave);
    return std::min(std::exp2(step / steps_per_octave), largest_raster);
}

/// From (0, 0) at the top left to (1, 1) at the bottom right.
vec2 anchor_share(Anchor anchor) {
    const int index = static_cast<int>(anchor);
    return vec2(ivec2(index % 3, index / 3)) / 2.0f;
}

} // namespace

std::optional<TextMesher::Placement> TextMesher::place(const Projector& projector, const mat4& matrix,
                                                       const TextCommand& text) const {
    const double size = *text.style.size;
    glm::dmat4 to_clip = projector.clip_matrix(matrix);
    to_clip[3] = to_clip * glm::dvec4(text.position, 1);
    const ScreenPoint anchor = Projector::to_screen({to_clip[3]});
    double pixels = size;
    if (text.is_label) {
        if (!projector.keeps({to_clip[3]})) return std::nullopt;
        to_clip = {{size, 0, 0, 0}, {0, size, 0, 0}, glm::dvec4(0), glm::dvec4(anchor.pixel, anchor.depth, 1)};
    } else {
        to_clip[0] *= size;
        to_clip[1] *= is_hud_ ? size : -size;
        pixels *= std::max(glm::length(glm::dvec3(matrix[0])), glm::length(glm::dvec3(matrix[1]))) *
                  projector.pixels_per_metre(anchor.depth);
    }
    if (!(pixels >= 1)) return std::nullopt;

    const auto shown = static_cast<float>(std::min(pixels, 2.0 * largest_raster));
    const bool level = to_clip[0].y == 0 && to_clip[1].x == 0 && to_clip[0].x > 0 && to_clip[0].x == to_clip[1].y;
    const std::optional<float> crisp = level && (is_hud_ || text.is_label) ? crisp_size(shown) : std::nullopt;
    if (crisp) return Placement{to_clip, shown, *crisp, true, anchor.pixel};
    return Placement{to_clip, shown, smooth_size(shown)};
}

bool TextMesher::may_show(const Projector& projector, const Placement& placement, vec2 pen) {
    if (placement.crisp) {
        const vec2 outside =
            glm::abs(placement.origin + pen * placement.pixels_per_em - picture_size_ / 2.0f) - picture_size_ / 2.0f;
        return std::max(outside.x, outside.y) < glyph_reach_ems * placement.pixels_per_em;
    }
    corners_.clear();
    for (const vec2 side : {vec2(-1, -1), vec2(1, -1), vec2(1, 1), vec2(-1, 1)}) {
        corners_.push_back({placement.to_clip * glm::dvec4(pen + side * glyph_reach_ems, 0, 1)});
    }
    return projector.may_show(corners_, 0);
}

// Leaves in `quads_` the glyphs that may show: in pixels if the text is crisp, else in its own space.
void TextMesher::find_glyphs(const Projector& projector, const TextCommand& text, const Placement& placement,
                             const Ink& ink) {
    const TextLayout& layout = *text.layout;
    const vec2 share = anchor_share(*text.style.anchor);
    const float first_baseline = layout.face->ascent() - layout.size(text.style.line_spacing).y * share.y;
    const float line_step = layout.face->line_height() * text.style.line_spacing;
    const bool small = placement.crisp && placement.raster_size <= small_text_pixels;
    const float shifts = small ? glyph_shifts : 1;
    const float offset_pixels = std::ceil(ink.offset_ems * placement.pixels_per_em - 0.5f);
    const InkTone tone = tone_of(ink.color);

    quads_.clear();
    for (const PlacedGlyph& placed : layout.glyphs) {
        const vec2 line_start(-layout.line_widths[placed.line] * share.x,
                              first_baseline + line_step * static_cast<float>(placed.line));
        if (!may_show(projector, placement, line_start + placed.position)) continue;
        GlyphRaster raster{.size = placement.raster_size, .hinted = small, .rim = ink.rim};
        vec2 pen = line_start + placed.position + ink.offset_ems;
        if (placement.crisp) {
            // Lines start on whole pixels, so that moving text keeps its glyphs and does not shimmer.
            const vec2 along = placed.position * placement.pixels_per_em;
            const float steps = std::round(along.x * shifts);
            const float whole = std::floor(steps / shifts);
            raster.shift = (steps - whole * shifts) / shifts;
            pen = glm::floor(placement.origin + line_start * placement.pixels_per_em + 0.5f) +
                  vec2(whole, std::round(along.y)) + offset_pixels;
        }
        AtlasGlyph quad = atlas_.find(placed.from_fallback ? layout.fallback : layout.face, placed.glyph, raster, tone);
        if (quad.page == AtlasGlyph::no_page) continue;
        const float unit = placement.crisp ? placement.raster_size : 1;
        quad.area = {pen + quad.area.min * unit, pen + quad.area.max * unit};
        quads_.push_back(quad);
    }
}

void TextMesher::add_ink(PaintWriter& writer, const TextCommand& text, const Placement& placement, const Ink& ink) {
    find_glyphs(writer.projector(), text, placement, ink);
    // Glyphs of one colour blend the same in any order, so each page needs only one batch.
    if (!std::ranges::is_sorted(quads_, {}, &AtlasGlyph::page)) std::ranges::sort(quads_, {}, &AtlasGlyph::page);
    const Pixel color = to_pixel(ink.color);
    uint32_t page = AtlasGlyph::no_page;
    for (const AtlasGlyph& quad : quads_) {
        if (quad.page != page) writer.use_page(quad.page);
        page = quad.page;
        if (placement.crisp) {
            writer.add_screen_rect(quad.area, quad.uvs, color);
        } else {
            writer.add_rect(placement.to_clip, quad.area, quad.uvs, color);
        }
    }
}

void TextMesher::add(PaintWriter& writer, const mat4& matrix, const TextCommand& text) {
    const std::optional<Placement> placement = place(writer.projector(), matrix, text);
    if (!placement) return;
    const TextStyle& style = text.style;
    const auto fading_along = [&](Color color) { return color.with_alpha(color.a * style.color.a); };
    const bool outlined = style.outline && style.outline->a > 0;
    if (style.shadow) add_ink(writer, text, *placement, {fading_along(*style.shadow), outlined, shadow_ems});
    if (outlined) add_ink(writer, text, *placement, {fading_along(*style.outline), true});
    add_ink(writer, text, *placement, {style.color});
}

} // namespace keel
