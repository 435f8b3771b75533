// What the terrain pass and its shaders must agree on, in the syntax that C++ and GLSL share.
#ifndef KEEL_SHADERS_TERRAIN_SHARED_H
#define KEEL_SHADERS_TERRAIN_SHARED_H

#include "shared.h"

#ifdef __cplusplus
namespace keel::shader {
#endif

const uint terrain_binding = 1;
const uint terrain_heights_binding = 2;
const uint terrain_surface_binding = 3; // The slopes.
const uint paint_slots_binding = 4;
const uint paint_weights_binding = 5;
const uint first_layer_binding = 6;

// The ground's own specialisation constants.
const uint is_mottled_id = first_free_constant_id;
const uint textured_layers_id = first_free_constant_id + 1; // A bit for each layer.
const uint ruled_layers_id = first_free_constant_id + 2;    // Likewise.
const uint painted_groups_id = first_free_constant_id + 3;  // A bit for each four layers.

const int terrain_layer_count = 8;

const int terrain_patch_cells = 16;
const int terrain_tile_shift = 6; // A tile is 64 cells a side, and so 65 samples.
const int terrain_page_shift = 4; // A layer of the heights is 16 tiles a side.

// A slope s, in units of `slope_unit`, is stored as the byte `level + reach * s / (1 + |s|)`.
const int terrain_slope_level = 128;
const int terrain_slope_reach = 127;

// A slot holds four layers' weights on a tile's 65 x 65 samples, with the coarser levels (33 x 33 and so on) side by
// side beneath them. A layer of the atlas is a square page of slots.
const int paint_slot_width = 65;
const int paint_slot_height = 98;
const int paint_last_level = 4;
const int paint_page_side = 8;

struct LayerUniforms {
    vec4 tint; // w: copies of the texture in a metre.
    vec4 rule; // The lowest and highest ground, as shares of the relief, and the least and most slope, in radians.
};

// Grid space counts cells from the north-west corner along X and Z, and the terrain's own metres along Y.
struct TerrainUniforms {
    mat4 to_eye;       // From grid space less the anchor.
    mat4 normal_axes;  // Takes (slope x, slope z, 1), in units of `slope_unit`, to a normal in the world.
    ivec2 anchor;
    ivec2 last_sample;
    ivec2 last_tile;
    vec2 slope_uv_scale;
    LayerUniforms layers[terrain_layer_count];
    vec2 cell_metres; // In the world.
    float shore_height;
    float inverse_relief;
    float snow_line; // As a share of the relief above the shore.
    float rock_cosine;
    float variation;
    float broad_frequency; // Of the largest mottles, per metre.
    int pages_across;
    float beach_height; // As a share of the relief.
    ivec2 unused;
};

struct PatchInstance {
    vec4 place; // The north-west sample's column and row, the step between vertices, and the collapse.
    vec4 edge_collapse;
};

#ifdef __cplusplus
} // namespace keel::shader
#endif

#endif
