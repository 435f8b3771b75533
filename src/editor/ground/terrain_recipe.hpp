#pragma once

#include <keel/terrain/heightmap.hpp>

#include "editor/document.hpp"
#include "editor/progress.hpp"

namespace keel {

enum class TerrainSource { Flat, Hills, Islands, Heightmap };

/// How to make a terrain. What is unset is left to the generator or the file.
struct TerrainRecipe {
    TerrainSource source = TerrainSource::Hills;
    int samples = 257; ///< Along each side, unless it is from a file.
    std::optional<float> cell_size{};
    std::optional<float> height{};
    uint32_t seed = 3;
    std::filesystem::path file{};
    HeightmapOptions file_options{};
    bool has_sea = false;
    std::optional<float> sea_level{}; ///< Unset, it floods the lowest ground.
    vec3 position{0};
};

/// Makes the terrain, with any sea as its child, then adds it as one step and selects it.
Job terrain_job(Document& document, const TerrainRecipe& recipe);

} // namespace keel
