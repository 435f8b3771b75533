#pragma once

#include <keel/terrain/terrain.hpp>

#include <filesystem>
#include <optional>

namespace keel {

/// What a saved file's values mean. Give both to `load_terrain` to get the same ground back.
struct HeightmapRange {
    float height = 0; ///< Metres from black to white.
    float base = 0;   ///< The height of black.
};

/// Writes a 16-bit grey `.png`, or a little-endian `.r16` or `.raw`, and returns the range that it used: by default
/// from the lowest ground to the highest. Throws, and writes nothing, if ground lies outside a range that is given.
HeightmapRange save_heightmap(const Terrain& terrain, const std::filesystem::path& path,
                              std::optional<HeightmapRange> range = {});

} // namespace keel
