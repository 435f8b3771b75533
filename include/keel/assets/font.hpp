#pragma once

#include <keel/math/color.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace keel {

/// The longest text that one call draws or measures, and the largest font file.
inline constexpr size_t max_text_bytes = size_t{1} << 20;
inline constexpr size_t max_font_bytes = size_t{256} << 20;

class FontFace;

/// A typeface, at every size. Copies share it, on any thread. The default is the built-in font, which covers ASCII
/// and all of Korean, and which supplies the glyphs that another font lacks.
class Font {
public:
    Font() = default;
    explicit Font(std::shared_ptr<const FontFace> face) : face_(std::move(face)) {}

    /// For Keel's own modules. Null for the built-in font.
    const std::shared_ptr<const FontFace>& face() const { return face_; }

    bool operator==(const Font&) const = default;

private:
    std::shared_ptr<const FontFace> face_;
};

/// Reads a TrueType or OpenType file, or the first font of a collection. A cut or damaged one is refused.
Font load_font(const std::filesystem::path& path);
/// The same from a file's bytes. `name` is what errors call it.
Font decode_font(std::span<const uint8_t> bytes, std::string_view name);

/// A point of a box. For text, its left, centre or right also aligns the lines.
enum class Anchor { TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight };

inline constexpr float default_text_pixels = 20;
inline constexpr float default_text_metres = 0.5f;

struct TextStyle {
    Color color{};
    /// The height of an em. Unset, it is 20 pixels, or half a metre for text in the world.
    std::optional<float> size{};
    /// The point of the text that is put at the position. Unset, it is the top left, or the bottom for a label.
    std::optional<Anchor> anchor{};
    /// In the units of `size`. Longer lines break at a space, or else between characters. Zero never wraps.
    float wrap_width = 0;
    float line_spacing = 1; ///< Multiplies the font's own line height.
    Font font{};
    std::optional<Color> outline{}; ///< A rim around each glyph.
    std::optional<Color> shadow{};  ///< A copy behind, down and to the right.
    bool on_top = false;            ///< In the world: nothing hides it.
};

/// The width of the longest line and the height of all the lines. Needs no GPU. `Painter::measure` gives the same
/// and remembers it, so prefer that one in every frame.
vec2 measure_text(std::string_view text, const TextStyle& style = {});

} // namespace keel
