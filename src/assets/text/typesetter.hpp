#pragma once

#include "assets/text/font_face.hpp"

#include <unordered_map>

namespace keel {

struct PlacedGlyph {
    uint32_t glyph = 0;
    bool from_fallback = false;
    uint32_t line = 0;
    vec2 position{0}; ///< From the start of its line's baseline.
};

/// Text broken into lines. Lengths are in ems, with +Y down, so one layout serves every size.
struct TextLayout {
    std::shared_ptr<const FontFace> face;
    std::shared_ptr<const FontFace> fallback;
    std::vector<PlacedGlyph> glyphs{};
    std::vector<float> line_widths{};
    float width = 0;

    vec2 size(float line_spacing) const;
};

/// Lays text out, and remembers what it laid out lately.
class Typesetter {
public:
    /// `style.size` must be set. Throws, naming `call`, for text that is too long or a style that is not valid.
    std::shared_ptr<const TextLayout> lay_out(std::string_view text, const TextStyle& style, const char* call);
    /// The same, for the size of the result.
    vec2 measure(std::string_view text, const TextStyle& style, const char* call);

private:
    struct Key {
        std::string text;
        const FontFace* face = nullptr; ///< Its layout keeps it alive.
        float wrap_ems = 0;

        bool operator==(const Key&) const = default;
    };
    struct KeyHash {
        size_t operator()(const Key& key) const;
    };
    using Layouts = std::unordered_map<Key, std::shared_ptr<const TextLayout>, KeyHash>;

    std::shared_ptr<const FontFace> built_in_ = std::make_shared<const FontFace>();
    /// When `recent_` is full it becomes `older_`, and whatever was not asked for again meanwhile is dropped.
    Layouts recent_;
    Layouts older_;
    size_t recent_bytes_ = 0;
    Key wanted_; ///< Kept for its memory.
};

} // namespace keel
