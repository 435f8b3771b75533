#pragma once

#include <keel/terrain/terrain.hpp>

#include <cstdint>
#include <vector>

namespace keel {

enum class TerrainShape {
    Hills,   ///< Valleys and ridges, with the lowest ground at 0.
    Islands, ///< Sea level is 0, and the whole edge of the map lies below it.
};

struct GeneratorOptions {
    uint32_t seed = 0;
    ivec2 samples{513}; ///< Columns and rows. More of them show the same land in finer detail.
    /// Of the highest ground, in metres. The default is an eighth of the map's longer side.
    std::optional<float> height{};
    TerrainShape shape = TerrainShape::Hills;
    float cell_size = 1; ///< Metres between samples.
    TerrainLook look{};  ///< The shore of islands is at 0 unless this says otherwise.
};

/// Makes up a landscape. The same options give the same ground, whatever the thread count.
Terrain generate_terrain(const GeneratorOptions& options = {});

/// The heights of that landscape, row by row from the north.
std::vector<float> generate_heights(const GeneratorOptions& options = {});

} // namespace keel
