#include "assets/text/typesetter.hpp"

#include "assets/text/shaping.hpp"
#include "core/fail.hpp"

#include <algorithm>
#include <utility>

namespace keel {
namespace {

constexpr float tab_stop_ems = 2;
constexpr size_t remembered_layout_bytes = size_t{2} << 20;
constexpr size_t layout_overhead_bytes = 256;
/// So that text wrapped to its own measured width still fits after rounding.
constexpr float wrap_slack = 1.00001f;

bool is_break_space(const ShapedGlyph& glyph) {
    constexpr char32_t zero_width_space = 0x200B;
    constexpr char32_t ideographic_space = 0x3000;
    const char32_t character = glyph.character;
    return glyph.starts_cluster &&
           (character == ' ' || character == '\t' || character == zero_width_space || character == ideographic_space);
}

bool is_closing_punctuation(const ShapedGlyph& glyph) {
    constexpr std::u32string_view marks = U".,:;!?%)]}’”»…、。〉》」』】〕！），．：；？］｝";
    return marks.find(glyph.character) != std::u32string_view::npos;
}

float pen_after(float pen, const ShapedGlyph& glyph) {
    return glyph.character == '\t' ? (std::floor(pen / tab_stop_ems) + 1) * tab_stop_ems : pen + glyph.advance;
}

/// How many glyphs go on the first line: whole words if one fits, and at least one character.
/// Closing punctuation takes the character before it along to the next line, unless that would leave this one empty.
size_t glyphs_that_fit(std::span<const ShapedGlyph> glyphs, float width) {
    size_t word_end = 0;
    size_t cluster_start = 0;
    size_t tidy_end = 0;
    float pen = 0;
    for (size_t i = 0; i < glyphs.size(); ++i) {
        if (glyphs[i].starts_cluster) cluster_start = i;
        if (glyphs[i].starts_cluster && !is_closing_punctuation(glyphs[i])) tidy_end = i;
        pen = pen_after(pen, glyphs[i]);
        if (is_break_space(glyphs[i])) {
            if (i > 0 && !is_break_space(glyphs[i - 1])) word_end = i;
        } else if (pen > width * wrap_slack && cluster_start > 0) {
            if (word_end > 0) return word_end;
            return tidy_end > 0 ? tidy_end : cluster_start;
        }
    }
    // Spaces at the end may hang past the edge, but they must not widen the line past it.
    const bool hangs = pen > width * wrap_slack && is_break_space(glyphs.back());
    return hangs && word_end > 0 ? word_end : glyphs.size();
}

void add_text_line(TextLayout& layout, std::span<const ShapedGlyph> glyphs) {
    const auto line = static_cast<uint32_t>(layout.line_widths.size());
    float pen = 0;
    for (const ShapedGlyph& glyph : glyphs) {
        if (!is_break_space(glyph)) {
            layout.glyphs.push_back({glyph.glyph, glyph.from_fallback, line, glyph.offset + vec2(pen, 0)});
        }
        pen = pen_after(pen, glyph);
    }
    layout.line_widths.push_back(pen);
    layout.width = std::max(layout.width, pen);
}

void add_paragraph(TextLayout& layout, std::string_view text, float wrap_ems) {
    const std::vector<ShapedGlyph> shaped = shape_paragraph(text, *layout.face, *layout.fallback);
    std::span<const ShapedGlyph> rest = shaped;
    do {
        size_t count = wrap_ems > 0 ? glyphs_that_fit(rest, wrap_ems) : rest.size();
        add_text_line(layout, rest.first(count));
        while (count < rest.size() && is_break_space(rest[count])) ++count;
        rest = rest.subspan(count);
    } while (!rest.empty());
}

void add_paragraphs(TextLayout& layout, std::string_view text, float wrap_ems) {
    for (size_t end = text.find_first_of("\r\n"); end != std::string_view::npos; end = text.find_first_of("\r\n")) {
        add_paragraph(layout, text.substr(0, end), wrap_ems);
        text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    }
    add_paragraph(layout, text, wrap_ems);
}

void check_text(std::string_view text, const TextStyle& style, const char* call) {
    if (text.size() > max_text_bytes) fail("{}: the text is longer than {} bytes", call, max_text_bytes);
    const vec3 lengths(*style.size, style.wrap_width, style.line_spacing);
    if (!is_finite(lengths)) fail("{}: a value is NaN or infinite", call);
    if (std::min({lengths.x, lengths.y, lengths.z}) < 0) {
        fail("{}: the size, wrap width or line spacing is negative", call);
    }
}

} // namespace

vec2 TextLayout::size(float line_spacing) const {
    return {width, face->line_height() * (1 + line_spacing * static_cast<float>(line_widths.size() - 1))};
}

size_t Typesetter::KeyHash::operator()(const Key& key) const {
    return std::hash<std::string>()(key.text) ^ std::hash<float>()(key.wrap_ems);
}

std::shared_ptr<const TextLayout> Typesetter::lay_out(std::string_view text, const TextStyle& style, const char* call) {
    check_text(text, style, call);
    const std::shared_ptr<const FontFace>& face = style.font.face() ? style.font.face() : built_in_;
    wanted_.text = text;
    wanted_.face = face.get();
    wanted_.wrap_ems = *style.size > 0 ? style.wrap_width / *style.size : 0;
    if (const auto found = recent_.find(wanted_); found != recent_.end()) return found->second;

    std::shared_ptr<const TextLayout> layout;
    if (const auto found = older_.find(wanted_); found != older_.end()) {
        layout = found->second;
    } else {
        TextLayout made{face, built_in_};
        add_paragraphs(made, text, wanted_.wrap_ems);
        layout = std::make_shared<const TextLayout>(std::move(made));
    }
    if (recent_bytes_ > remembered_layout_bytes) {
        older_ = std::exchange(recent_, {});
        recent_bytes_ = 0;
    }
    recent_bytes_ += layout_overhead_bytes + text.size() + layout->glyphs.size() * sizeof(PlacedGlyph);
    return recent_[wanted_] = layout;
}

vec2 Typesetter::measure(std::string_view text, const TextStyle& style, const char* call) {
    return lay_out(text, style, call)->size(style.line_spacing) * *style.size;
}

vec2 measure_text(std::string_view text, const TextStyle& style) {
    TextStyle sized = style;
    sized.size = style.size.value_or(default_text_pixels);
    return Typesetter().measure(text, sized, "measure_text");
}

} // namespace keel
