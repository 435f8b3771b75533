#pragma once

#include <keel/terrain/generate_terrain.hpp>

#include <array>
#include <span>

namespace keel {

/// All that a seed decides, for a map of one size.
struct MadeUpLand {
    static constexpr int gradient_index_bits = 8;

    ivec2 samples{0};
    TerrainShape shape = TerrainShape::Hills;
    int octaves = 1;
    vec2 origin{0};
    uint32_t salt = 0;
    std::array<float, 1 << gradient_index_bits> gradient_x{};
    std::array<float, 1 << gradient_index_bits> gradient_y{};
};

/// Fills one row with heights in no particular unit. They are the same with every instruction set.
void make_land_row(const MadeUpLand& land, int row, std::span<float> heights);

} // namespace keel
