#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace keel {

inline constexpr size_t content_hash_digits = 32;

/// XXH3's 128 bits in lower-case hexadecimal, which are the same on every platform.
std::string content_hash(std::string_view bytes);

inline std::string_view as_text(std::span<const uint8_t> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Enough of a hash to tell names apart, though not for certain.
inline std::string short_hash(std::string_view hash) {
    constexpr size_t digits = 8;
    return std::string(hash.substr(0, digits));
}

} // namespace keel
