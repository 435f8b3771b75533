#pragma once

#include <keel/terrain/heightmap.hpp>

#include <cmath>
#include <cstdint>
#include <limits>
#include <string_view>

namespace keel {

/// What a reader stores for a cell with no data.
inline constexpr float void_height = std::numeric_limits<float>::quiet_NaN();

/// Infinity and the ends of the float range are how files mark voids, often without saying so.
inline float to_stored_height(double value) {
    constexpr double largest = 1e30;
    return std::abs(value) < largest ? static_cast<float>(value) : void_height;
}

/// Throws as `read_file` does for what is not a file.
uint64_t heightmap_file_length(const std::filesystem::path& path);
void check_heightmap_size(int64_t columns, int64_t rows, std::string_view name);
void check_needs_no_encoding(HeightEncoding encoding, std::string_view name);

// Each leaves the statistics and the voids to `load_heightmap`.

Heightmap read_picture_heights(const std::filesystem::path& path, HeightEncoding encoding);
Heightmap read_raw_heights(const std::filesystem::path& path, const HeightmapOptions& options);
Heightmap read_tiff_heights(const std::filesystem::path& path, HeightEncoding encoding);

} // namespace keel
