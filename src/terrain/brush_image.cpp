#include <keel/terrain/brush.hpp>

#include <keel/assets/image.hpp>
#include <keel/terrain/heightmap.hpp>

#include "core/fail.hpp"

#include <algorithm>

namespace keel {
namespace {

std::vector<float> brightness_of_pixels(const Image& image) {
    constexpr float opaque_white = 3 * 255 * 255;
    std::vector<float> values(image.pixels().size());
    std::ranges::transform(image.pixels(), values.begin(), [](Pixel pixel) {
        return static_cast<float>((pixel.r + pixel.g + pixel.b) * pixel.a) / opaque_white;
    });
    return values;
}

std::vector<float> stretched_to_unit_range(std::vector<float> values) {
    if (values.empty()) return values;
    const auto [low, high] = std::ranges::minmax(values);
    for (float& value : values) value = high == low ? 0 : (value - low) / (high - low);
    return values;
}

} // namespace

BrushImage::BrushImage(const Image& image) : BrushImage(image.size(), brightness_of_pixels(image)) {}

BrushImage::BrushImage(const Heightmap& map) : BrushImage(map.size, stretched_to_unit_range(map.values)) {}

BrushImage::BrushImage(ivec2 size, std::span<const float> values) : size_(size) {
    if (size.x < 1 || size.y < 1 || static_cast<size_t>(size.x) * size.y != values.size()) {
        fail("BrushImage: {} values do not make a picture of {} x {}", values.size(), size.x, size.y);
    }
    for (const float value : values) {
        if (!(value >= 0 && value <= 1)) fail("BrushImage: a value must be from 0 to 1, not {}", value);
    }
    values_ = std::make_shared<const std::vector<float>>(values.begin(), values.end());
}

float BrushImage::at(vec2 point) const {
    if (is_empty() || !is_finite(point)) return 0;
    const vec2 pixel = (glm::clamp(point, -1.0f, 1.0f) + 1.0f) / 2.0f * vec2(size_ - 1);
    const ivec2 first(pixel);
    const ivec2 second = glm::min(first + 1, size_ - 1);
    const vec2 within = pixel - vec2(first);
    const auto along_row = [&](size_t row) {
        const float* values = &(*values_)[row * size_.x];
        return glm::mix(values[first.x], values[second.x], within.x);
    };
    return glm::mix(along_row(first.y), along_row(second.y), within.y);
}

} // namespace keel
