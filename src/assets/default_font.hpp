#pragma once

#include <cstdint>
#include <span>

namespace keel {

/// The font file that the build embedded. The bytes last as long as the program.
std::span<const uint8_t> default_font_bytes();

} // namespace keel
