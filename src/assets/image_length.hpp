#pragma once

#include <keel/math/types.hpp>

#include <cstdint>
#include <span>

namespace keel {

/// Whether a BMP, TGA or JPEG with a valid header for `size` pixels stops before they do, found without decoding.
/// stb would first allocate the whole picture and pad it.
bool ends_before_its_pixels(std::span<const uint8_t> bytes, ivec2 size);

} // namespace keel
