#pragma once

#include <keel/visibility/sprite_list.hpp>

#include <bit>

namespace keel {

/// Of `SpriteList::Storage::placed`, each run has this many places to itself.
inline constexpr size_t sprites_per_run = 2048;

/// A number that rises with the layer, and within one from far to near.
inline uint64_t sprite_order(int layer, float depth) {
    constexpr uint32_t sign = 1u << 31;
    // Subtracting from zero gives both zeros the same bits.
    const auto nearness = std::bit_cast<uint32_t>(0.0f - depth);
    const uint32_t rising = (nearness & sign) != 0 ? ~nearness : nearness | sign;
    return uint64_t{static_cast<uint32_t>(layer) ^ sign} << 32 | rising;
}

/// Puts the sprites of `list.runs` in their order. Equal ones keep the order that they have.
void sort_sprites(SpriteList& list);

} // namespace keel
