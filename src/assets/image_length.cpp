#include "assets/image_length.hpp"

#include "core/little_endian.hpp"

#include <algorithm>

namespace keel {
namespace {

/// Zero past the end.
uint64_t image_header_field(std::span<const uint8_t> bytes, size_t offset, size_t length) {
    return offset + length <= bytes.size() ? from_little_endian(bytes.subspan(offset, length)) : 0;
}

uint64_t least_bmp_length(std::span<const uint8_t> bytes, ivec2 size) {
    constexpr uint64_t oldest_header_length = 12;
    const uint64_t pixels_start = image_header_field(bytes, 10, 4);
    const bool is_oldest = image_header_field(bytes, 14, 4) == oldest_header_length;
    const uint64_t row_bits = image_header_field(bytes, is_oldest ? 24 : 28, 2) * size.x;
    return pixels_start + (row_bits + 31) / 32 * 4 * size.y;
}

uint64_t least_tga_length(std::span<const uint8_t> bytes, ivec2 size) {
    constexpr uint64_t header_length = 18;
    constexpr uint64_t run_length_flag = 8;
    constexpr uint8_t repeat_flag = 0x80;
    const auto bytes_of_depth = [&](size_t offset) { return (image_header_field(bytes, offset, 1) + 7) / 8; };
    const uint64_t palette_entries = image_header_field(bytes, 1, 1) * image_header_field(bytes, 5, 2);
    const uint64_t pixel_bytes = bytes_of_depth(16);
    uint64_t length = header_length + image_header_field(bytes, 0, 1) + palette_entries * bytes_of_depth(7);
    uint64_t pixels = static_cast<uint64_t>(size.x) * size.y;
    if ((image_header_field(bytes, 2, 1) & run_length_flag) == 0) return length + pixels * pixel_bytes;

    while (pixels > 0) {
        if (length >= bytes.size()) return length + 1;
        const uint8_t packet = bytes[length];
        const uint64_t count = std::min<uint64_t>(packet % repeat_flag + 1, pixels);
        length += 1 + pixel_bytes * (packet >= repeat_flag ? 1 : count);
        pixels -= count;
    }
    return length;
}

bool is_cut_jpeg(std::span<const uint8_t> bytes, ivec2 size) {
    // Each block of 8 x 8 takes at least a bit.
    constexpr uint64_t most_pixels_a_byte = 512;
    if (static_cast<uint64_t>(size.x) * size.y > bytes.size() * most_pixels_a_byte) return true;

    // Segments before the scan are stepped over, since a thumbnail in one has an end marker of its own.
    constexpr uint8_t marker = 0xFF;
    constexpr uint8_t start_of_scan = 0xDA;
    size_t start = 2;
    while (start + 4 <= bytes.size() && bytes[start] == marker && bytes[start + 1] != start_of_scan) {
        start += bytes[start + 1] == marker ? 1 : 2 + (bytes[start + 2] << 8 | bytes[start + 3]);
    }
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    return text.find("\xFF\xD9", start) == std::string_view::npos;
}

} // namespace

bool ends_before_its_pixels(std::span<const uint8_t> bytes, ivec2 size) {
    if (has_signature(bytes, "\x89PNG")) return false;
    if (has_signature(bytes, "\xFF\xD8")) return is_cut_jpeg(bytes, size);
    return bytes.size() < (has_signature(bytes, "BM") ? least_bmp_length(bytes, size) : least_tga_length(bytes, size));
}

} // namespace keel
