#pragma once

#include <keel/terrain/heightmap.hpp>

#include <cstdint>
#include <span>
#include <string_view>

namespace keel {

/// Decodes a row at a time, since a whole picture of 16-bit colour takes twice the memory of its heights.
Heightmap decode_png_heights(std::span<const uint8_t> bytes, std::string_view name, HeightEncoding encoding);

} // namespace keel
