#include "assets/image_codec.hpp"

#include "assets/image_length.hpp"
#include "assets/png_checksums.hpp"
#include "core/fail.hpp"
#include "core/out_of_memory.hpp"

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <cstring>

namespace {

// stb inflates a PNG for as long as its data goes on, whatever its size in pixels, and its allocator takes no context.
thread_local size_t stb_growth_limit = 0;

void* grow_within_limit(void* memory, size_t size) {
    return size <= stb_growth_limit ? std::realloc(memory, size) : nullptr;
}

} // namespace

#define STBI_MALLOC std::malloc
#define STBI_REALLOC grow_within_limit
#define STBI_FREE std::free

// Static, so that a game can link a copy of stb of its own.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_TGA
#include <stb_image.h>

namespace keel {
namespace {

/// Feeds stb and notices when it wants more than there is, which it would otherwise make up as zeros.
struct ByteSource {
    std::span<const uint8_t> rest;
    const char* read_ahead_buffer = nullptr;
    bool overran = false;

    static int read(void* self, char* destination, int wanted) {
        ByteSource& source = *static_cast<ByteSource*>(self);
        // The first read fills stb's read-ahead buffer, which alone may come up short in a whole file.
        if (!source.read_ahead_buffer) source.read_ahead_buffer = destination;
        const int needed = destination == source.read_ahead_buffer ? 1 : wanted;
        const int count = std::min(wanted, static_cast<int>(source.rest.size()));
        source.overran |= count < needed;
        std::memcpy(destination, source.rest.data(), count);
        source.rest = source.rest.subspan(count);
        return count;
    }

    static void skip(void* self, int wanted) {
        ByteSource& source = *static_cast<ByteSource*>(self);
        const size_t count = std::min(static_cast<size_t>(wanted), source.rest.size());
        source.overran |= count < static_cast<size_t>(wanted);
        source.rest = source.rest.subspan(count);
    }

    static int is_at_end(void* self) { return static_cast<ByteSource*>(self)->rest.empty(); }
};

/// Returns the size in pixels.
ivec2 check_header(std::span<const uint8_t> bytes, std::string_view name, int max_side) {
    if (bytes.empty()) fail("{}: is empty", name);
    if (bytes.size() > INT_MAX) fail("{}: is {} bytes long; the limit is {}", name, bytes.size(), INT_MAX);

    ivec2 size(0);
    if (!stbi_info_from_memory(bytes.data(), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr)) {
        fail("{}: is not a PNG, JPEG, BMP or TGA image, or its header is cut short, damaged or oversized", name);
    }
    // A BMP that is stored top row first has a negative height.
    const int64_t width = size.x;
    const int64_t height = std::abs(int64_t{size.y});
    if (width < 1 || height < 1) fail("{}: is cut short or damaged: it has no pixels", name);
    if (width > max_side || height > max_side) {
        fail("{}: is {} x {} pixels; the limit is {} a side", name, width, height, max_side);
    }
    // Nothing packs tighter than one bit a pixel at deflate's best ratio.
    constexpr int64_t most_pixels_per_byte = 8 * 1032;
    if (width * height > std::ssize(bytes) * most_pixels_per_byte ||
        ends_before_its_pixels(bytes, ivec2(width, height))) {
        fail("{}: is cut short", name);
    }
    return {width, height};
}

/// Room for the file's data, or for rows of the widest pixels with their filter bytes, in a buffer that doubles.
size_t most_decoder_bytes(size_t file_bytes, ivec2 size) {
    constexpr size_t widest_pixel = 8;
    constexpr size_t first_buffer = 4096;
    return 2 * std::max({file_bytes, widest_pixel * (size.x + 1) * size.y, first_buffer});
}

} // namespace

DecodedSamples decode_samples(std::span<const uint8_t> bytes, std::string_view name, int max_side,
                              SampleLayout layout) {
    stb_growth_limit = most_decoder_bytes(bytes.size(), check_header(bytes, name, max_side));
    check_png_checksums(bytes, name);
    const bool as_stored = layout == SampleLayout::AsStored;
    const bool wide = as_stored && stbi_is_16_bit_from_memory(bytes.data(), static_cast<int>(bytes.size()));
    const int wanted_channels = as_stored ? STBI_default : STBI_rgb_alpha;

    const stbi_io_callbacks callbacks{ByteSource::read, ByteSource::skip, ByteSource::is_at_end};
    ByteSource source{bytes};
    DecodedSamples decoded{.bits = wide ? 16 : 8};
    const auto load = [&](auto loader) -> void* {
        return loader(&callbacks, &source, &decoded.size.x, &decoded.size.y, &decoded.channels, wanted_channels);
    };
    errno = 0;
    decoded.values = {wide ? load(stbi_load_16_from_callbacks) : load(stbi_load_from_callbacks), stbi_image_free};

    if (source.overran) fail("{}: is cut short", name);
    if (!decoded.values && errno == ENOMEM) fail_for_memory(name);
    if (!decoded.values) fail("{}: is damaged or cut short: its pixels cannot be decoded", name);
    if (!as_stored) decoded.channels = wanted_channels;
    return decoded;
}

} // namespace keel
