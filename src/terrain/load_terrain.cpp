#include <keel/terrain/load_terrain.hpp>

#include <keel/core/files.hpp>

#include "core/out_of_memory.hpp"
#include "terrain/heightfield.hpp"
#include "terrain/import/default_relief.hpp"

namespace keel {
namespace {

vec2 chosen_cell_size(const Heightmap& map, const TerrainOptions& options) {
    // That of the one-arc-second surveys which most map tiles are cut from.
    constexpr float map_tile_cell = 30;
    if (options.cell_size) return vec2(*options.cell_size);
    if (map.cell) return map.cell->metres;
    return vec2(options.file.encoding == HeightEncoding::Grey ? 1 : map_tile_cell);
}

void convert_to_metres(Heightmap& map, const TerrainOptions& options, vec2 cell_size) {
    double scale = map.scale;
    double offset = map.offset;
    if (map.white) {
        scale = static_cast<double>(options.height.value_or(default_relief(map.size, cell_size))) / *map.white;
        offset = options.base.value_or(0);
    } else if (options.height || options.base) {
        const double rise = static_cast<double>(map.max) - map.min;
        if (options.height && rise > 0) scale = std::copysign(*options.height / rise, scale);
        offset = options.base.value_or(0) - std::min(map.min * scale, map.max * scale);
    }
    for (float& value : map.values) value = static_cast<float>(value * scale + offset);
}

/// On the high tops, but not on a real lowland's hills.
float true_snow_height(const Box& bounds) {
    constexpr float lowest_snow = 1500;
    return std::max(std::lerp(bounds.min.y, bounds.max.y, default_snow_share), lowest_snow);
}

} // namespace

Terrain load_terrain(const std::filesystem::path& path, const TerrainOptions& options) try {
    const std::string name = to_utf8(path);
    check_relief(options.height, name);
    if (!std::isfinite(options.base.value_or(0))) fail("{}: the terrain's base must be finite", name);
    Heightmap map = load_heightmap(path, options.file);
    const vec2 cell_size = chosen_cell_size(map, options);
    convert_to_metres(map, options, cell_size);

    Terrain terrain(std::make_shared<Heightfield>(map.size, map.values, cell_size, name));
    TerrainLook look = options.look;
    const bool is_true_elevation = !map.white && !options.height && !options.base;
    if (is_true_elevation && !look.snow_height) look.snow_height = true_snow_height(terrain.bounds());
    terrain.set_look(look);
    return terrain;
} catch (const std::bad_alloc&) {
    fail_for_memory(to_utf8(path));
}

} // namespace keel
