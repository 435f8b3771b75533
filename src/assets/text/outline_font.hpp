#pragma once

#include <keel/math/types.hpp>

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

struct FT_LibraryRec_; // NOLINT(readability-identifier-naming)
struct FT_FaceRec_;    // NOLINT(readability-identifier-naming)

namespace keel {

/// Stands for U+FFFD where no font has it, as the built-in one does not. Keel draws that sign itself, one em wide.
inline constexpr uint32_t replacement_glyph = 0xFFFFFFFF;

/// How a glyph is turned into pixels.
struct GlyphRaster {
    float size = 0;      ///< Pixels to an em.
    float shift = 0;     ///< The part of a pixel that it is moved right.
    bool hinted = false; ///< Its heights are fitted to whole pixels. Widths never are.
    bool rim = false;    ///< Grown on all sides, to lie behind the glyph itself.

    bool operator==(const GlyphRaster&) const = default;
};

struct GlyphBitmap {
    ivec2 corner{0}; ///< The top left, from the pen on the baseline, with +Y down.
    ivec2 size{0};
    std::vector<uint8_t> coverage{};
};

/// A font opened in FreeType, for one thread. The bytes must be there whenever it renders.
class OutlineFont {
public:
    /// Throws, naming the file, if it is damaged or lacks outlines or a Unicode map.
    OutlineFont(std::span<const uint8_t> bytes, std::string_view name);

    /// A glyph with a side over `max_side` gives only its size. One that cannot be read gives the replacement sign.
    GlyphBitmap render(uint32_t glyph, const GlyphRaster& raster, int max_side);

private:
    bool load(uint32_t glyph, const GlyphRaster& raster);
    GlyphBitmap render_loaded(const GlyphRaster& raster, int max_side);
    GlyphBitmap render_replacement(const GlyphRaster& raster, int max_side);

    std::shared_ptr<FT_LibraryRec_> library_;
    FT_FaceRec_* face_ = nullptr; ///< The library owns it.
    float size_ = 0;
};

} // namespace keel
