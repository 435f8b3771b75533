#include "render/terrain_uniforms.hpp"

namespace keel {
namespace {

// Ground with less relief than this is coloured as a part of a landscape that has this much: neither beach nor peak.
constexpr float least_relief_in_cells = 12;
constexpr float default_snow_share = 0.75f;
// A snow line, as a share of the relief, that no ground reaches.
constexpr float no_snow_line = 1e6f;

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

void set_look_uniforms(shader::TerrainUniforms& uniforms, const Terrain& terrain, const GroundPlacement& placement) {
    const TerrainLook& look = terrain.look();
    const HeightRange range = terrain.heightfield()->pyramid().range();
    const float cell_height = height_of_one_cell(placement);
    const float least_relief = least_relief_in_cells * cell_height;
    const float shore = look.shore_height.value_or(std::min(range.low, range.high - least_relief));
    const float relief = std::max(range.high - shore, least_relief);
    const float foot = std::max(shore, range.low);
    const float snow = look.snow_height.value_or(foot + default_snow_share * std::max(range.high - foot, least_relief));

    uniforms.sand_color = look.sand_color.to_vec4();
    uniforms.grass_color = look.grass_color.to_vec4();
    uniforms.rock_color = look.rock_color.to_vec4();
    uniforms.snow_color = look.snow_color.to_vec4();
    uniforms.shore_height = shore;
    uniforms.inverse_relief = 1 / relief;
    uniforms.snow_line = look.snow ? (snow - shore) / relief : no_snow_line;
    uniforms.rock_cosine = cos(look.rock_slope);
    uniforms.variation = look.variation;
    // The largest mottles are about half as wide as the hills are high.
    const float cell_width = (uniforms.cell_metres.x + uniforms.cell_metres.y) / 2;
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
