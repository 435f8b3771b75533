#pragma once

#include "assets/text/font_face.hpp"

namespace keel {

/// Lengths are in ems, with +Y down.
struct ShapedGlyph {
    uint32_t glyph = 0;
    bool from_fallback = false;
    bool starts_cluster = true; ///< A line may break before it.
    char32_t character = 0;     ///< The first of its cluster.
    float advance = 0;
    vec2 offset{0};
};

/// The glyphs of UTF-8 text that has no line breaks. What `face` lacks comes from `fallback`, and what both lack,
/// or is not UTF-8, becomes `replacement_glyph`.
std::vector<ShapedGlyph> shape_paragraph(std::string_view text, const FontFace& face, const FontFace& fallback);

} // namespace keel
