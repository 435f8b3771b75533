#pragma once

#include <keel/terrain/heightmap.hpp>
#include <keel/terrain/terrain.hpp>

#include <filesystem>
#include <optional>

namespace keel {

struct TerrainOptions {
    /// Metres from black to white. The default is an eighth of the map's longer side.
    /// Real elevation keeps its true metres unless this is given; then it is the rise from lowest to highest.
    std::optional<float> height{};
    /// The height of black, or of the lowest real elevation. The default is 0, unless true metres are kept.
    std::optional<float> base{};
    /// Metres between samples. The default is the file's own; else 30 for Terrain-RGB and Terrarium; else 1.
    std::optional<float> cell_size{};
    HeightmapOptions file{};
    TerrainLook look{};
};

/// Reads a file as `load_heightmap` does, with north along -Z.
Terrain load_terrain(const std::filesystem::path& path, const TerrainOptions& options = {});

} // namespace keel
