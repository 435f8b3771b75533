#include "render/terrain_uniforms.hpp"

namespace keel {
namespace {

// Ground with less relief than this is coloured as a part of a landscape that has this much: neither beach nor peak.
constexpr float least_relief_in_cells = 12;
// A share of the relief, or a slope, that no ground reaches.
constexpr float out_of_reach = 1e12f;
// A beach is this share of the relief, but no higher in the world than the second.
constexpr float beach_share = 0.03f;
constexpr float highest_beach = 10;

static_assert(max_terrain_layers == shader::terrain_layer_count);

vec2 cell_metres(const GroundPlacement& placement) {
    return {glm::length(placement.to_eye[0]), glm::length(placement.to_eye[2])};
}

/// The terrain's own height that is as long in the world as a cell is wide.
float height_of_one_cell(const GroundPlacement& placement) {
    const vec2 cell = cell_metres(placement);
    const float height = (cell.x + cell.y) / 2 / glm::length(placement.to_eye[1]);
    return std::isnormal(height) ? height : 1;
}

// Cofactors rather than an inverse, which ground that is scaled flat does not have.
mat4 normal_axes(const GroundPlacement& placement, double slope_unit) {
    const glm::dmat3 axes{mat3(placement.to_eye)};
    const glm::dvec3 up = glm::cross(axes[2], axes[0]);
    const double determinant = glm::dot(up, axes[1]);
    const double length = std::max(glm::length(up), std::numeric_limits<double>::min());
    const double scale = std::copysign(1 / length, determinant != 0 ? determinant : up.y);
    return mat3(glm::dmat3(glm::cross(axes[2], axes[1]) * slope_unit, glm::cross(axes[1], axes[0]) * slope_unit, up) *
                scale);
}

Angle default_rock_slope(float cell_width) {
    constexpr float narrow = 4;
    constexpr float wide = 64;
    const float coarseness = std::log(std::clamp(cell_width, narrow, wide) / narrow) / std::log(wide / narrow);
    return 42_deg - 12_deg * coarseness;
}

// A range that is open at one end must not fade there.
shader::LayerUniforms layer_uniforms(const TerrainLayer& layer, float shore, float relief) {
    const LayerRule rule = layer.rule.value_or(LayerRule{});
    return {.tint = vec4(vec3(layer.tint.to_vec4()), 1 / layer.tile_size),
            .rule = {rule.lowest ? (*rule.lowest - shore) / relief : -out_of_reach,
                     rule.highest ? (*rule.highest - shore) / relief : out_of_reach,
                     rule.least_slope > 0_deg ? rule.least_slope.radians() : -out_of_reach,
                     rule.most_slope < 90_deg ? rule.most_slope.radians() : out_of_reach}};
}

void set_look_uniforms(shader::TerrainUniforms& uniforms, const Terrain& terrain, const GroundPlacement& placement) {
    const TerrainLook& look = terrain.look();
    const HeightRange range = terrain.heightfield()->first_range();
    const float cell_height = height_of_one_cell(placement);
    const float least_relief = least_relief_in_cells * cell_height;
    const float shore = look.shore_height.value_or(std::min(range.low, range.high - least_relief));
    const float relief = std::max(range.high - shore, least_relief);
    const float foot = std::max(shore, range.low);
    const float snow = look.snow_height.value_or(foot + default_snow_share * std::max(range.high - foot, least_relief));

    const float cell_width = (uniforms.cell_metres.x + uniforms.cell_metres.y) / 2;

    for (int i = 0; i < max_terrain_layers; ++i) uniforms.layers[i] = layer_uniforms(look.layers[i], shore, relief);
    uniforms.beach_height = std::min(beach_share, highest_beach * cell_height / (cell_width * relief));
    uniforms.shore_height = shore;
    uniforms.inverse_relief = 1 / relief;
    uniforms.snow_line = look.snow ? (snow - shore) / relief : out_of_reach;
    uniforms.rock_cosine = cos(look.rock_slope.value_or(default_rock_slope(cell_width)));
    uniforms.variation = look.variation;
    // The largest mottles are about half as wide as the hills are high.
    uniforms.broad_frequency = 2 * cell_height / (relief * cell_width);
}

} // namespace

float slope_unit_for(const GroundPlacement& placement) {
    // Powers of three change at scales that nobody picks, so rounding never flips between two.
    constexpr float base = 3;
    return std::pow(base, std::round(std::log(height_of_one_cell(placement)) / std::log(base)));
}

shader::TerrainUniforms terrain_uniforms(const Terrain& terrain, const GroundPlacement& placement,
                                         const TerrainImages& images) {
    const HeightTiles& tiles = terrain.heightfield()->tiles();
    shader::TerrainUniforms uniforms{.to_eye = placement.to_eye,
                                     .normal_axes = normal_axes(placement, images.slope_unit()),
                                     .anchor = placement.anchor,
                                     .last_sample = tiles.cells(),
                                     .last_tile = tiles.tile_count() - 1,
                                     .slope_uv_scale = 1.0f / vec2(images.slopes().size()),
                                     .cell_metres = cell_metres(placement),
                                     .pages_across = images.pages_across()};
    set_look_uniforms(uniforms, terrain, placement);
    return uniforms;
}

} // namespace keel
