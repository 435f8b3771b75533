#pragma once

#include <keel/terrain/terrain.hpp>

#include <random>
#include <vector>

namespace keel::test {

/// A terrain whose heights are `height(column, row)`.
template <class Height>
Terrain terrain_from(ivec2 samples, const Height& height, vec2 cell_size = vec2(1)) {
    std::vector<float> heights;
    for (int row = 0; row < samples.y; ++row) {
        for (int column = 0; column < samples.x; ++column) heights.push_back(static_cast<float>(height(column, row)));
    }
    return {samples, heights, cell_size};
}

inline Terrain flat_terrain(ivec2 samples, float height = 0, vec2 cell_size = vec2(1)) {
    return terrain_from(samples, [&](int, int) { return height; }, cell_size);
}

/// Hills about 20 m high, with bumps of `roughness` metres, flat plains between them and a few spikes.
inline Terrain hilly_terrain(ivec2 samples, unsigned seed, float roughness = 1, vec2 cell_size = vec2(1)) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<double> unit(0, 1);
    const double phase = unit(random) * 6;
    const auto height = [&](int column, int row) {
        const double hills = 14 * std::sin(column / 23.0 + phase) * std::cos(row / 31.0) + 5 * std::sin(row / 7.0);
        const double spike = unit(random) < 0.0005 ? 15 : 0;
        return std::max(-3.0, hills + unit(random) * roughness) + spike * roughness;
    };
    return terrain_from(samples, height, cell_size);
}

} // namespace keel::test
