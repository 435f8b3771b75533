#include "editor/ground/terrain_recipe.hpp"

#include <keel/core/files.hpp>
#include <keel/scene/water.hpp>
#include <keel/terrain/generate_terrain.hpp>
#include <keel/terrain/load_terrain.hpp>

#include "editor/assets/new_nodes.hpp"

#include <algorithm>

namespace keel {
namespace {

/// A meadow, in which a pit reaches sand and only a real mountain reaches snow.
Terrain make_meadow(int samples, float cell_size) {
    constexpr float shore_in_cells = -4;
    constexpr float snow_share_of_side = 0.2f;
    constexpr float lowest_snow_in_cells = 40;
    Terrain terrain(ivec2(samples), std::vector<float>(static_cast<size_t>(samples) * samples), vec2(cell_size));
    const float snow_in_cells = std::max(static_cast<float>(samples - 1) * snow_share_of_side, lowest_snow_in_cells);
    terrain.set_look({.shore_height = shore_in_cells * cell_size, .snow_height = snow_in_cells * cell_size});
    return terrain;
}

Terrain make_ground(const TerrainRecipe& recipe) {
    if (recipe.source == TerrainSource::Heightmap) {
        return load_terrain(recipe.file,
                            {.height = recipe.height, .cell_size = recipe.cell_size, .file = recipe.file_options});
    }
    const float cell_size = recipe.cell_size.value_or(1);
    if (recipe.source == TerrainSource::Flat) return make_meadow(recipe.samples, cell_size);
    return generate_terrain(
        {.seed = recipe.seed,
         .samples = ivec2(recipe.samples),
         .height = recipe.height,
         .shape = recipe.source == TerrainSource::Islands ? TerrainShape::Islands : TerrainShape::Hills,
         .cell_size = cell_size});
}

float natural_sea_level(const Terrain& terrain) {
    constexpr float flooded_share = 0.15f;
    if (terrain.look().shore_height) return *terrain.look().shore_height;
    const Box bounds = terrain.bounds();
    const bool has_sea_bed = bounds.min.y < 0 && bounds.max.y > 0;
    return has_sea_bed ? 0 : std::lerp(bounds.min.y, bounds.max.y, flooded_share);
}

Terrain make_terrain_by(const TerrainRecipe& recipe) {
    Terrain terrain = make_ground(recipe);
    if (recipe.has_sea) {
        TerrainLook look = terrain.look();
        look.shore_height = recipe.sea_level.value_or(natural_sea_level(terrain));
        terrain.set_look(look);
    }
    return terrain;
}

Node add_terrain_by(Scene& scene, const TerrainRecipe& recipe, const Terrain& terrain) {
    const Node ground = scene.add(terrain).set_local_position(recipe.position);
    if (!recipe.has_sea) return ground;
    const float level = *terrain.look().shore_height;
    Water sea;
    if (recipe.source == TerrainSource::Islands) {
        // The square edge of the sea bed must be lost from sight.
        constexpr float share_of_depth = 0.7f;
        constexpr float least_clarity = 0.1f;
        sea.clarity = std::clamp((level - terrain.bounds().min.y) * share_of_depth, least_clarity, sea.clarity);
    }
    ground.add(sea).set_name("Sea").set_local_position({0, level, 0});
    return ground;
}

} // namespace

Job terrain_job(Document& document, const TerrainRecipe& recipe) {
    const bool imports = recipe.source == TerrainSource::Heightmap;
    const std::string name = imports ? to_utf8(recipe.file.stem()) : "Terrain";
    const auto made = std::make_shared<std::optional<Terrain>>();
    return {imports ? "Importing " + to_utf8(recipe.file.filename()) : "Making the terrain",
            [=](const Progress&) { *made = make_terrain_by(recipe); },
            [=, &document] {
                add_named_node(document, name, [&] { return add_terrain_by(document.scene, recipe, **made); });
            }};
}

} // namespace keel
