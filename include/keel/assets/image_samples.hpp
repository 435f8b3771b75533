#pragma once

#include <keel/math/types.hpp>

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace keel {

/// An image's numbers as its file stores them, for pictures that are data, such as heightmaps.
struct ImageSamples {
    ivec2 size{0};
    int channels = 0;               ///< 1 is grey, 2 grey and alpha, 3 RGB, 4 RGBA. A palette is looked up.
    int bits = 0;                   ///< 8 or 16. Fewer than 8 are stretched to 0..255.
    std::vector<uint16_t> values{}; ///< Top row first, channels interleaved, each under `1 << bits`.
};

/// Decodes a PNG, JPEG, BMP or TGA file's bytes. `name` is what errors call it.
/// Throws for a cut or damaged one, and for a side over `max_side` before any pixel is decoded.
ImageSamples decode_image_samples(std::span<const uint8_t> bytes, std::string_view name, int max_side);

} // namespace keel
