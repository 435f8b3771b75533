#pragma once

#include <keel/math/types.hpp>

#include <cstddef>
#include <filesystem>
#include <vector>

namespace keel {

/// The most samples along one side of a heightmap or a terrain.
inline constexpr int max_terrain_side = 16385;

/// The contents of a heightmap file, with no rescaling.
struct Heightmap {
    ivec2 size{0};             ///< Columns and rows.
    std::vector<float> values; ///< Row by row from the top (north).
    float white = 0;           ///< The value that stands for full height: 255 or 65535.

    // Of the cells that hold data.
    float min = 0;
    float max = 0;
    double mean = 0;

    size_t no_data = 0; ///< How many cells hold none.
};

/// Reads an 8- or 16-bit PNG whose pixels are all grey, however it stores them. Alpha is ignored.
/// A coloured, cut, damaged or oversized file is refused.
Heightmap load_heightmap(const std::filesystem::path& path);

} // namespace keel
