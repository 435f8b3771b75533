#pragma once

#include <keel/assets/texture.hpp>
#include <keel/math/shapes.hpp>

#include "assets/text/font_face.hpp"
#include "assets/text/outline_font.hpp"

#include <array>
#include <unordered_map>

namespace keel {

/// Blending in linear light makes pale text look bold and dark text thin. Each tone has edges that undo that.
enum class InkTone { Dark, Middle, Light };

InkTone tone_of(Color color);

struct AtlasGlyph {
    static constexpr uint32_t no_page = 0xFFFFFFFF;

    uint32_t page = no_page; ///< None for a glyph with no ink.
    Rect area{};             ///< In ems from the pen, with +Y down.
    Rect uvs{};
};

/// Glyphs, rendered when first asked for and packed into pages.
class GlyphAtlas {
public:
    static constexpr int page_side = 512;
    /// Past this many, pages that have not been drawn from lately are dropped.
    static constexpr size_t pages_kept = 12;

    GlyphAtlas();

    /// Call it before each picture. Glyphs found earlier may be dropped by it, and by nothing else.
    void begin_picture();
    const AtlasGlyph& find(const std::shared_ptr<const FontFace>& face, uint32_t glyph, const GlyphRaster& raster,
                           InkTone tone);
    /// A new texture if glyphs were added since the last call, so ask once a picture's glyphs are all found.
    const Texture& texture(uint32_t page_number);

private:
    struct Key {
        const FontFace* face = nullptr;
        uint32_t glyph = 0;
        GlyphRaster raster;
        InkTone tone = InkTone::Middle;

        bool operator==(const Key&) const = default;
    };
    struct KeyHash {
        size_t operator()(const Key& key) const;
    };
    struct Shelf {
        int top = 0;
        int height = 0;
        int used = 0;
    };
    struct Page {
        Image image;
        Texture texture; ///< None while it is behind the image.
        std::vector<Shelf> shelves;
        uint64_t last_picture = 0;

        std::optional<ivec2> reserve(ivec2 size);
    };
    struct OpenFont {
        std::weak_ptr<const FontFace> face;
        OutlineFont outlines;
    };

    OutlineFont& outlines_of(const std::shared_ptr<const FontFace>& face);
    AtlasGlyph make(OutlineFont& font, const Key& key);
    std::pair<uint32_t, ivec2> reserve(ivec2 size);
    void drop_dead_fonts();
    void drop_idle_pages();

    std::array<std::array<uint8_t, 256>, 3> alpha_of_coverage_{};
    std::unordered_map<const FontFace*, OpenFont> fonts_;
    std::unordered_map<Key, AtlasGlyph, KeyHash> glyphs_;
    std::unordered_map<uint32_t, Page> pages_;
    uint32_t pages_made_ = 0;
    uint64_t picture_ = 0;
};

} // namespace keel
