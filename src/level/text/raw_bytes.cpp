#include "level/text/raw_bytes.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cstdint>

namespace keel {

std::string percent_encoded(std::string_view bytes) {
    std::string text;
    for (const char letter : bytes) {
        const auto byte = static_cast<uint8_t>(letter);
        if (byte >= 0x80 || letter == '%') {
            text += fmt::format("%{:02X}", byte);
        } else {
            text += letter;
        }
    }
    return text;
}

std::optional<std::string> percent_decoded(std::string_view text) {
    std::string bytes;
    for (size_t i = 0; i < text.size(); ++i) {
        auto byte = static_cast<uint8_t>(text[i]);
        if (byte == '%') {
            if (text.size() - i < 3) return std::nullopt;
            const char* const digits = &text[i + 1];
            if (std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) return std::nullopt;
            i += 2;
        }
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

} // namespace keel
