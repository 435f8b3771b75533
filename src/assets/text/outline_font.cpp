#include "assets/text/outline_font.hpp"

#include "core/fail.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_GLYPH_H
#include FT_OUTLINE_H
#include FT_STROKER_H

#include <algorithm>

namespace keel {
namespace {

/// FreeType counts in 64ths of a pixel.
FT_Pos to_fixed(float pixels) {
    return std::lround(pixels * 64);
}

float rim_width(const GlyphRaster& raster) {
    constexpr float rims_in_an_em = 13;
    return raster.rim ? raster.size / rims_in_an_em : 0;
}

void grow_outline(FT_Library library, FT_Glyph& glyph, float width) {
    FT_Stroker stroker = nullptr;
    if (FT_Stroker_New(library, &stroker) != 0) return;
    FT_Stroker_Set(stroker, to_fixed(width), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
    FT_Glyph_StrokeBorder(&glyph, stroker, false, true);
    FT_Stroker_Done(stroker);
}

GlyphBitmap fill_outline(FT_Library library, FT_Outline& outline, int max_side) {
    FT_BBox box;
    FT_Outline_Get_CBox(&outline, &box);
    const ivec2 low(box.xMin >> 6, box.yMin >> 6);
    const ivec2 high((box.xMax + 63) >> 6, (box.yMax + 63) >> 6);
    GlyphBitmap result{{low.x, -high.y}, high - low};
    if (result.size.x == 0 || result.size.y == 0 || std::max(result.size.x, result.size.y) > max_side) return result;

    result.coverage.resize(static_cast<size_t>(result.size.x) * result.size.y);
    FT_Bitmap target{};
    target.width = result.size.x;
    target.rows = result.size.y;
    target.pitch = result.size.x;
    target.buffer = result.coverage.data();
    target.num_grays = 256;
    target.pixel_mode = FT_PIXEL_MODE_GRAY;
    FT_Outline_Translate(&outline, -low.x * 64, -low.y * 64);
    FT_Outline_Get_Bitmap(library, &outline, &target);
    return result;
}

} // namespace

OutlineFont::OutlineFont(std::span<const uint8_t> bytes, std::string_view name) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) fail("{}: FreeType could not start", name);
    library_ = {library, FT_Done_FreeType};
    if (const FT_Error error =
            FT_New_Memory_Face(library, bytes.data(), static_cast<FT_Long>(bytes.size()), 0, &face_)) {
        fail("{}: the font is damaged (FreeType error {})", name, error);
    }
    if (!FT_IS_SCALABLE(face_)) fail("{}: the font has no outlines", name);
    if (!face_->charmap && FT_Select_Charmap(face_, FT_ENCODING_MS_SYMBOL) != 0) {
        fail("{}: the font has no Unicode character map", name);
    }
}

GlyphBitmap OutlineFont::render(uint32_t glyph, const GlyphRaster& raster, int max_side) {
    if (glyph == replacement_glyph || !load(glyph, raster)) return render_replacement(raster, max_side);
    return render_loaded(raster, max_side);
}

bool OutlineFont::load(uint32_t glyph, const GlyphRaster& raster) {
    if (raster.size != size_) {
        if (FT_Set_Char_Size(face_, 0, to_fixed(raster.size), 0, 0) != 0) return false;
        size_ = raster.size;
    }
    const FT_Int32 hinting = raster.hinted ? FT_LOAD_TARGET_LIGHT : FT_LOAD_NO_HINTING;
    return FT_Load_Glyph(face_, glyph, FT_LOAD_NO_BITMAP | hinting) == 0 &&
           face_->glyph->format == FT_GLYPH_FORMAT_OUTLINE;
}

GlyphBitmap OutlineFont::render_loaded(const GlyphRaster& raster, int max_side) {
    FT_Outline_Translate(&face_->glyph->outline, to_fixed(raster.shift), 0);
    FT_Glyph glyph = nullptr;
    if (!raster.rim || FT_Get_Glyph(face_->glyph, &glyph) != 0) {
        return fill_outline(library_.get(), face_->glyph->outline, max_side);
    }
    grow_outline(library_.get(), glyph, rim_width(raster));
    const std::unique_ptr<FT_GlyphRec, decltype(&FT_Done_Glyph)> owner(glyph, FT_Done_Glyph);
    return fill_outline(library_.get(), reinterpret_cast<FT_OutlineGlyph>(glyph)->outline, max_side);
}

// A diamond with the font's question mark cut out of it.
GlyphBitmap OutlineFont::render_replacement(const GlyphRaster& raster, int max_side) {
    constexpr float diamond_ems = 0.48f;
    constexpr float mark_ems = 0.66f;
    constexpr float mark_bolding_ems = 0.05f;
    constexpr vec2 center_ems(0.5f, -0.36f);
    const float diagonal = std::sqrt(2.0f);
    GlyphBitmap mark;
    if (!raster.rim && load(FT_Get_Char_Index(face_, '?'), {.size = raster.size * mark_ems})) {
        FT_Outline_Embolden(&face_->glyph->outline, to_fixed(raster.size * mark_bolding_ems));
        mark = render_loaded({}, max_side);
    }
    if (mark.coverage.empty()) mark.size = {0, 0};

    const float radius = raster.size * diamond_ems + rim_width(raster) * diagonal;
    const int half = static_cast<int>(radius) + 1;
    GlyphBitmap sign{ivec2(glm::round(center_ems * raster.size)) - half, ivec2(2 * half)};
    for (int y = -half; y < half; ++y) {
        for (int x = -half; x < half; ++x) {
            const vec2 from_center = glm::abs(vec2(x, y) + 0.5f);
            const float inside = std::clamp((radius - from_center.x - from_center.y) / diagonal + 0.5f, 0.0f, 1.0f);
            const ivec2 at = ivec2(x, y) + mark.size / 2;
            const bool on_mark = at.x >= 0 && at.y >= 0 && at.x < mark.size.x && at.y < mark.size.y;
            const int kept = 255 - (on_mark ? mark.coverage[at.y * mark.size.x + at.x] : 0);
            sign.coverage.push_back(static_cast<uint8_t>(inside * static_cast<float>(kept)));
        }
    }
    return sign;
}

} // namespace keel
