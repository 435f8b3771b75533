#include "assets/default_font.hpp"

// From the C file that cmake/embed_font.cmake writes.
extern "C" const unsigned char* const keel_default_font;
extern "C" const size_t keel_default_font_size;

namespace keel {

std::span<const uint8_t> default_font_bytes() {
    return {keel_default_font, keel_default_font_size};
}

} // namespace keel
