#include "assets/gltf/uri.hpp"

#include <keel/core/files.hpp>

#include <array>
#include <charconv>

namespace keel::gltf {
namespace {

constexpr uint8_t not_base64 = 0xFF;

constexpr std::array<uint8_t, 256> base64_values = [] {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<uint8_t, 256> values{};
    values.fill(not_base64);
    for (size_t value = 0; value < digits.size(); ++value) {
        values[static_cast<uint8_t>(digits[value])] = static_cast<uint8_t>(value);
    }
    return values;
}();

} // namespace

std::filesystem::path resolve_uri(const std::filesystem::path& model_path, std::string_view uri) {
    constexpr size_t escape_length = 3;
    std::string name;
    while (!uri.empty()) {
        const char* end = uri.data() + std::min(escape_length, uri.size());
        uint8_t byte = 0;
        const bool is_escape =
            uri[0] == '%' && std::from_chars(&uri[0] + 1, end, byte, 16).ptr - &uri[0] == escape_length;
        const char letter = is_escape ? static_cast<char>(byte) : uri[0];
        // Exporters on Windows write its separator.
        name += letter == '\\' ? '/' : letter;
        uri.remove_prefix(is_escape ? escape_length : 1);
    }
    return model_path.parent_path() / path_from_utf8(name);
}

std::optional<std::vector<uint8_t>> decode_data_uri(std::string_view uri) {
    constexpr std::string_view marker = ";base64,";
    const size_t marker_start = uri.find(marker);
    if (marker_start == std::string_view::npos) return std::nullopt;
    uri.remove_prefix(marker_start + marker.size());
    while (uri.ends_with('=')) uri.remove_suffix(1);

    constexpr size_t digit_bits = 6;
    std::vector<uint8_t> bytes(uri.size() * digit_bits / 8);
    auto next = bytes.begin();
    uint32_t bits = 0;
    size_t bit_count = 0;
    for (const char digit : uri) {
        const uint8_t value = base64_values[static_cast<uint8_t>(digit)];
        if (value == not_base64) return std::nullopt;
        bits = bits << digit_bits | value;
        bit_count += digit_bits;
        if (bit_count < 8) continue;
        bit_count -= 8;
        *next++ = static_cast<uint8_t>(bits >> bit_count);
    }
    return bytes;
}

} // namespace keel::gltf
