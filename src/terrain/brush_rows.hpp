#pragma once

#include "terrain/dab.hpp"

#include <array>

namespace keel {

/// A value for each sample in a tile's row, and room to finish the last SIMD vector.
using BrushRow = std::array<float, HeightTiles::tile_cells + 16>;

/// A dab's shape in single precision. A sample has the same weight in whichever row it is asked for.
struct Footprint {
    explicit Footprint(const Dab& dab);

    vec2 to_brush(ivec2 sample) const { return grid_to_brush * (vec2(sample) - center); }
    /// How much of the effect, from 0 to 1, each of `count` samples from `first` along a row takes.
    void weigh(ivec2 first, size_t count, BrushRow& weights) const;

    const Brush& brush;
    glm::mat2 grid_to_brush;
    vec2 center;
    float fade_rate; ///< The inverse of the falloff.
};

/// Adds `amount` times its weight to each height, and keeps it in a terrain's range.
void add_weighted(std::span<float> heights, const BrushRow& weights, float amount);

} // namespace keel
