#pragma once

#include <keel/assets/image.hpp>

#include <memory>

namespace keel {

enum class SampleLayout { Rgba8, AsStored };

/// Pixels in the decoder's own memory.
struct DecodedSamples {
    ivec2 size{0};
    int channels = 0;
    int bits = 0;
    std::unique_ptr<void, void (*)(void*)> values{nullptr, nullptr};

    size_t count() const { return static_cast<size_t>(size.x) * size.y * channels; }
};

/// Throws unless `bytes` are a whole image with no side over `max_side`.
DecodedSamples decode_samples(std::span<const uint8_t> bytes, std::string_view name, int max_side, SampleLayout layout);

} // namespace keel
