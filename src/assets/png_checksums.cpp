#include "assets/png_checksums.hpp"

#include "core/fail.hpp"

#include <zlib.h>

namespace keel {
namespace {

constexpr size_t png_word_bytes = 4;

uint32_t png_word(std::span<const uint8_t> bytes) {
    uint32_t word = 0;
    for (const uint8_t byte : bytes.first(png_word_bytes)) word = word << 8 | byte;
    return word;
}

bool opens_with(std::span<const uint8_t> bytes, std::string_view text) {
    return std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size()).starts_with(text);
}

} // namespace

void check_png_checksums(std::span<const uint8_t> bytes, std::string_view name) {
    constexpr std::string_view signature = "\x89PNG\r\n\x1A\n";
    if (!opens_with(bytes, signature)) return;

    // A chunk is its data's length, its type, its data, and the checksum of the type and data.
    constexpr size_t framing_bytes = 3 * png_word_bytes;
    for (size_t start = signature.size();;) {
        const std::span rest = bytes.subspan(start);
        if (rest.size() < framing_bytes || png_word(rest) > rest.size() - framing_bytes) {
            fail("{}: is cut short or damaged: the chunk at byte {} runs past the end", name, start);
        }
        const size_t length = png_word(rest);
        const std::span summed = rest.subspan(png_word_bytes, png_word_bytes + length);
        if (crc32_z(0, summed.data(), summed.size()) != png_word(rest.subspan(png_word_bytes + summed.size()))) {
            fail("{}: is damaged: the chunk at byte {} fails its checksum", name, start);
        }
        if (opens_with(summed, "IEND")) return;
        start += framing_bytes + length;
    }
}

} // namespace keel
