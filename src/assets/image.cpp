#include <keel/assets/image.hpp>

#include <keel/assets/image_samples.hpp>
#include <keel/core/files.hpp>

#include "assets/image_codec.hpp"
#include "assets/png_writer.hpp"
#include "core/fail.hpp"
#include "core/out_of_memory.hpp"

#include <algorithm>
#include <utility>

namespace keel {
namespace {

constexpr float brightest_byte = 255;

uint8_t to_byte(float share) {
    return share > 0 ? static_cast<uint8_t>(std::lround(std::min(share, 1.0f) * brightest_byte)) : 0;
}

template <class Sample>
std::vector<uint16_t> widened(const DecodedSamples& decoded) {
    const auto* first = static_cast<const Sample*>(decoded.values.get());
    return std::vector<uint16_t>(first, first + decoded.count());
}

} // namespace

Pixel to_pixel(Color color) {
    const auto encode = [](float linear) { return to_byte(linear_to_srgb(linear)); };
    return {encode(color.r), encode(color.g), encode(color.b), to_byte(color.a)};
}

Color to_color(Pixel pixel) {
    return rgb(pixel.r << 16 | pixel.g << 8 | pixel.b, pixel.a / brightest_byte);
}

Image::Image(int width, int height, Pixel fill) : width_(width), height_(height) {
    if (std::min(width, height) < 1 || std::max(width, height) > max_image_side) {
        fail("Image: the size is {} x {}; each side must be within 1..{}", width, height, max_image_side);
    }
    pixels_.assign(static_cast<size_t>(width) * height, fill);
}

const Pixel& Image::at(int x, int y) const {
    if (x < 0 || y < 0 || x >= width_ || y >= height_ || pixels_.empty()) {
        fail("Image::at: ({}, {}) is outside the {} x {} image", x, y, width_, height_);
    }
    return pixels_[static_cast<size_t>(y) * width_ + x];
}

Pixel& Image::at(int x, int y) {
    return const_cast<Pixel&>(std::as_const(*this).at(x, y));
}

Image load_image(const std::filesystem::path& path) {
    return decode_image(read_file(path), to_utf8(path));
}

Image decode_image(std::span<const uint8_t> bytes, std::string_view name) try {
    const DecodedSamples decoded = decode_samples(bytes, name, max_image_side, SampleLayout::Rgba8);
    Image image(decoded.size.x, decoded.size.y);
    std::copy_n(static_cast<const Pixel*>(decoded.values.get()), image.pixels().size(), image.pixels().begin());
    return image;
} catch (const std::bad_alloc&) {
    fail_for_memory(name);
}

ImageSamples decode_image_samples(std::span<const uint8_t> bytes, std::string_view name, int max_side) try {
    const DecodedSamples decoded = decode_samples(bytes, name, max_side, SampleLayout::AsStored);
    return {decoded.size, decoded.channels, decoded.bits,
            decoded.bits == 16 ? widened<uint16_t>(decoded) : widened<uint8_t>(decoded)};
} catch (const std::bad_alloc&) {
    fail_for_memory(name);
}

void save_png(const Image& image, const std::filesystem::path& path) {
    if (image.pixels().empty()) fail("{}: cannot be written: the image is empty", to_utf8(path));
    write_png(path, image.size(), image.pixels());
}

} // namespace keel
