#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace keel {

/// The number that up to 8 bytes hold, lowest first.
inline uint64_t from_little_endian(std::span<const uint8_t> bytes) {
    uint64_t value = 0;
    for (size_t index = 0; index < bytes.size(); ++index) value |= uint64_t{bytes[index]} << (8 * index);
    return value;
}

/// Appends the lowest `size` bytes of a number, lowest first.
inline void append_little_endian(std::vector<uint8_t>& bytes, uint64_t value, size_t size) {
    for (size_t index = 0; index < size; ++index) bytes.push_back(static_cast<uint8_t>(value >> (8 * index)));
}

/// Whether `bytes` begin with these letters.
inline bool has_signature(std::span<const uint8_t> bytes, std::string_view letters) {
    return std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size()).starts_with(letters);
}

} // namespace keel
