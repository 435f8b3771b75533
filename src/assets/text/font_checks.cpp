// FreeType and HarfBuzz both pass over a table that is cut or garbled, which would show later as missing glyphs.

#include "assets/text/font_checks.hpp"

#include "assets/text/outline_font.hpp"
#include "core/fail.hpp"

#include <algorithm>
#include <array>

namespace keel {
namespace {

/// Bytes past the end count as zero, as the format's checksums require.
uint32_t font_word(std::span<const uint8_t> bytes, size_t offset) {
    uint32_t word = 0;
    for (size_t i = offset; i < offset + 4; ++i) word = word << 8 | (i < bytes.size() ? bytes[i] : 0);
    return word;
}

std::string_view font_tag(std::span<const uint8_t> bytes, size_t offset) {
    if (offset + 4 > bytes.size()) return {};
    return {reinterpret_cast<const char*>(bytes.data() + offset), 4};
}

uint32_t table_checksum(std::span<const uint8_t> table) {
    uint32_t sum = 0;
    for (size_t offset = 0; offset < table.size(); offset += 4) sum += font_word(table, offset);
    return sum;
}

void check_tables(std::span<const uint8_t> bytes, std::string_view name) {
    constexpr size_t header_size = 12;
    constexpr size_t record_size = 16;
    constexpr uint32_t truetype_version = 0x00010000;
    const size_t start = font_tag(bytes, 0) == "ttcf" ? font_word(bytes, header_size) : 0;
    const std::string_view kind = font_tag(bytes, start);
    if (font_word(bytes, start) != truetype_version && kind != "OTTO" && kind != "true") {
        fail("{}: not a TrueType or OpenType font", name);
    }
    const size_t end = start + header_size + (font_word(bytes, start + 4) >> 16) * record_size;
    if (end > bytes.size()) fail("{}: the font is cut short", name);

    // Only what glyphs are made from. Tools that rename a font often leave the other tables' sums stale.
    std::array<std::string_view, 6> unsummed{"glyf", "loca", "CFF ", "CFF2", "cmap", "hmtx"};
    for (size_t record = start + header_size; record < end; record += record_size) {
        const uint64_t offset = font_word(bytes, record + 8);
        const uint64_t length = font_word(bytes, record + 12);
        if (offset + length > bytes.size()) fail("{}: the font is cut short", name);
        const auto tag = std::ranges::find(unsummed, font_tag(bytes, record));
        const uint32_t checksum = font_word(bytes, record + 4);
        if (tag == unsummed.end() || checksum == 0) continue;
        if (table_checksum(bytes.subspan(offset, length)) != checksum) {
            fail("{}: the font is damaged: its '{}' table fails its checksum", name, *tag);
        }
        *tag = {};
    }
}

} // namespace

void check_font_file(std::span<const uint8_t> bytes, std::string_view name) {
    check_tables(bytes, name);
    const OutlineFont opened(bytes, name);
}

} // namespace keel
