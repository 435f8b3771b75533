#pragma once

#include <keel/assets/image.hpp>

#include <vector>

namespace keel::test {

using Bytes = std::vector<uint8_t>;

enum class ImageFormat { Png, Bmp, Tga, RunLengthTga };

Bytes encode(const Image& image, ImageFormat format);

/// A JPEG whose every pixel is 128. Sides are under 256.
Bytes encode_grey_jpeg(ivec2 size);

/// A PNG of 16-bit grey samples, which stb cannot write.
Bytes encode_grey16(ivec2 size, const std::vector<uint16_t>& samples);

} // namespace keel::test
