#pragma once

#include "core/fail.hpp"
#include "core/little_endian.hpp"

namespace keel::assimp {

/// Walks through a little-endian file, and throws at its end.
struct ByteCursor {
    std::span<const uint8_t> rest;

    std::span<const uint8_t> take(uint64_t count) {
        if (count > rest.size()) fail("is cut short, or claims more items than it holds");
        const std::span<const uint8_t> taken = rest.first(count);
        rest = rest.subspan(count);
        return taken;
    }
    uint64_t number(size_t bytes) { return from_little_endian(take(bytes)); }
    uint64_t short_word() { return number(sizeof(uint16_t)); }
    uint64_t word() { return number(sizeof(uint32_t)); }
};

} // namespace keel::assimp
