#pragma once

#include <keel/assets/font.hpp>

#include <string>
#include <vector>

struct hb_font_t; // NOLINT(readability-identifier-naming)

namespace keel {

/// A font file, ready to shape text with. It never changes, so threads may share it.
class FontFace {
public:
    /// The built-in font. Its bytes are not copied, so this is cheap.
    FontFace();
    /// Throws, naming it, for a file that is not a whole and sound font.
    FontFace(std::vector<uint8_t> file, std::string_view name);

    std::span<const uint8_t> bytes() const { return bytes_; }
    hb_font_t* shaper() const { return shaper_.get(); }
    /// In ems: one of the shaper's units, the way from a line's top to its baseline, and a line's height.
    float unit() const { return unit_; }
    float ascent() const { return ascent_; }
    float line_height() const { return line_height_; }

private:
    void open();

    std::vector<uint8_t> file_;
    std::span<const uint8_t> bytes_;
    std::shared_ptr<hb_font_t> shaper_;
    float unit_ = 0;
    float ascent_ = 0;
    float line_height_ = 0;
};

} // namespace keel
