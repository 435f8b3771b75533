#include "assets/text/font_face.hpp"

#include <keel/core/files.hpp>

#include "assets/default_font.hpp"
#include "assets/text/font_checks.hpp"
#include "core/fail.hpp"

#include <hb.h>

namespace keel {

FontFace::FontFace() : bytes_(default_font_bytes()) {
    open();
}

FontFace::FontFace(std::vector<uint8_t> file, std::string_view name) : file_(std::move(file)), bytes_(file_) {
    check_font_file(bytes_, name);
    open();
}

void FontFace::open() {
    hb_blob_t* blob = hb_blob_create(reinterpret_cast<const char*>(bytes_.data()), static_cast<unsigned>(bytes_.size()),
                                     HB_MEMORY_MODE_READONLY, nullptr, nullptr);
    hb_face_t* face = hb_face_create(blob, 0);
    hb_font_t* font = hb_font_create(face);
    unit_ = 1 / static_cast<float>(hb_face_get_upem(face));
    hb_face_destroy(face);
    hb_blob_destroy(blob);
    hb_font_make_immutable(font);
    shaper_ = {font, hb_font_destroy};

    hb_font_extents_t extents{};
    hb_font_get_extents_for_direction(font, HB_DIRECTION_LTR, &extents);
    ascent_ = (static_cast<float>(extents.ascender) + static_cast<float>(extents.line_gap) / 2) * unit_;
    line_height_ = static_cast<float>(extents.ascender - extents.descender + extents.line_gap) * unit_;
}

Font load_font(const std::filesystem::path& path) {
    return Font(std::make_shared<const FontFace>(read_file(path, max_font_bytes), to_utf8(path)));
}

Font decode_font(std::span<const uint8_t> bytes, std::string_view name) {
    if (bytes.size() > max_font_bytes) fail("{}: the font is longer than {} bytes", name, max_font_bytes);
    return Font(std::make_shared<const FontFace>(std::vector<uint8_t>(bytes.begin(), bytes.end()), name));
}

} // namespace keel
