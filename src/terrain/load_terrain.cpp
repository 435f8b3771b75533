#include <keel/terrain/load_terrain.hpp>

#include <keel/core/files.hpp>

#include "core/fail.hpp"
#include "terrain/heightfield.hpp"

namespace keel {

Terrain load_terrain(const std::filesystem::path& path, const TerrainOptions& options) {
    constexpr float default_relief = 1.0f / 8;
    const std::string name = to_utf8(path);
    if (options.height && !(*options.height >= 0 && std::isfinite(*options.height))) {
        fail("{}: the terrain's height must be finite and at least 0, not {}", name, *options.height);
    }
    Heightmap map = load_heightmap(path);
    const float cell_size = options.cell_size.value_or(1);
    const float longer_side = static_cast<float>(std::max(map.size.x, map.size.y) - 1) * cell_size;
    const double scale = static_cast<double>(options.height.value_or(longer_side * default_relief)) / map.white;
    for (float& value : map.values) value = static_cast<float>(value * scale);

    Terrain terrain(std::make_shared<Heightfield>(map.size, map.values, vec2(cell_size), name));
    terrain.set_look(options.look);
    return terrain;
}

} // namespace keel
