#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace keel {

/// Throws, naming the file, unless it is a whole TrueType or OpenType font with outlines and a Unicode map.
void check_font_file(std::span<const uint8_t> bytes, std::string_view name);

} // namespace keel
