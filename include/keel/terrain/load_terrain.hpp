#pragma once

#include <keel/terrain/terrain.hpp>

#include <filesystem>
#include <optional>

namespace keel {

struct TerrainOptions {
    /// Metres from black to white. The default is an eighth of the map's longer side.
    std::optional<float> height{};
    /// Metres between samples. The default is 1.
    std::optional<float> cell_size{};
    TerrainLook look{};
};

/// Reads a file as `load_heightmap` does, and puts black at height 0.
Terrain load_terrain(const std::filesystem::path& path, const TerrainOptions& options = {});

} // namespace keel
