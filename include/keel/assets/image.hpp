#pragma once

#include <keel/math/color.hpp>

#include <cstdint>
#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

namespace keel {

/// The longest side of an image.
inline constexpr int max_image_side = 16384;

/// Eight bits a channel: sRGB colour and straight alpha.
struct Pixel {
    uint8_t r = 0;
    uint8_t g = 0;
    uint8_t b = 0;
    uint8_t a = 255;

    bool operator==(const Pixel&) const = default;
};

/// Clamps to 0..1 and encodes.
Pixel to_pixel(Color color);
Color to_color(Pixel pixel);

/// A picture in memory, top row first.
class Image {
public:
    Image() = default;
    /// Throws unless both sides are within 1..max_image_side.
    Image(int width, int height, Pixel fill = {});

    int width() const { return width_; }
    int height() const { return height_; }
    ivec2 size() const { return {width_, height_}; }

    /// Throws outside the image.
    Pixel& at(int x, int y);
    const Pixel& at(int x, int y) const;

    std::span<Pixel> pixels() { return pixels_; }
    std::span<const Pixel> pixels() const { return pixels_; }

    bool operator==(const Image&) const = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<Pixel> pixels_;
};

/// Reads a PNG, JPEG, BMP or TGA file. A cut, damaged or oversized one is refused.
Image load_image(const std::filesystem::path& path);
/// The same from a file's bytes. `name` is what errors call it.
Image decode_image(std::span<const uint8_t> bytes, std::string_view name);

void save_png(const Image& image, const std::filesystem::path& path);

} // namespace keel
