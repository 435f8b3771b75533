#include "terrain/look_check.hpp"

#include "core/fail.hpp"

namespace keel {
namespace {

bool is_ground_slope(Angle slope) {
    return slope >= 0_deg && slope <= 90_deg;
}

void check_layer_rule(const LayerRule& rule, int index) {
    if (!is_finite(vec2(rule.lowest.value_or(0), rule.highest.value_or(0)))) {
        fail("TerrainLook: the heights in the rule of layer {} must be finite", index);
    }
    if (rule.lowest && rule.highest && *rule.lowest > *rule.highest) {
        fail("TerrainLook: the lowest height of layer {}, {}, is above its highest, {}", index, *rule.lowest,
             *rule.highest);
    }
    if (!is_ground_slope(rule.least_slope) || !is_ground_slope(rule.most_slope) || rule.least_slope > rule.most_slope) {
        fail("TerrainLook: the slopes of layer {} must rise within 0 to 90 degrees, not run from {} to {}", index,
             rule.least_slope.degrees(), rule.most_slope.degrees());
    }
}

void check_terrain_layer(const TerrainLayer& layer, int index) {
    constexpr float least_tile_size = 0.001f;
    if (!is_finite(layer.tint.to_vec4())) fail("TerrainLook: the tint of layer {} must be finite", index);
    if (!(layer.tile_size >= least_tile_size && std::isfinite(layer.tile_size))) {
        fail("TerrainLook: the tile size of layer {} must be finite and at least {}, not {}", index, least_tile_size,
             layer.tile_size);
    }
    if (layer.rule) check_layer_rule(*layer.rule, index);
}

} // namespace

void check_terrain_look(const TerrainLook& look) {
    constexpr float least_pixel_error = 0.1f;
    if (!is_finite(vec2(look.shore_height.value_or(0), look.snow_height.value_or(0)))) {
        fail("TerrainLook: the shore and snow heights must be finite");
    }
    if (look.rock_slope && !is_ground_slope(*look.rock_slope)) {
        fail("TerrainLook: the rock slope must be from 0 to 90 degrees, not {}", look.rock_slope->degrees());
    }
    for (int index = 0; index < max_terrain_layers; ++index) check_terrain_layer(look.layers[index], index);
    if (!(look.variation >= 0 && look.variation <= 1)) {
        fail("TerrainLook: the variation must be from 0 to 1, not {}", look.variation);
    }
    if (!(look.pixel_error >= least_pixel_error && std::isfinite(look.pixel_error))) {
        fail("TerrainLook: the pixel error must be finite and at least {}, not {}", least_pixel_error,
             look.pixel_error);
    }
}

} // namespace keel
