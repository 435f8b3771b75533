// The weights painted on the ground, from the atlas that terrain_shared.h describes.

layout(set = 0, binding = paint_slots_binding) uniform usampler2D paint_slots;
layout(set = 0, binding = paint_weights_binding) uniform sampler2DArray paint_weights;

struct PaintPlace {
    uvec2 slots; // Of each group, plus one; 0 for no paint.
    vec2 texel;  // Within a slot.
};

PaintPlace paint_place(vec2 cells) {
    const int tile_cells = 1 << terrain_tile_shift;
    vec2 footprint = fwidth(cells);
    int level = clamp(int(log2(max(max(footprint.x, footprint.y), 1))), 0, paint_last_level);
    ivec2 tile = clamp(ivec2(cells) >> terrain_tile_shift, ivec2(0), terrain.last_tile);
    vec2 within = clamp(cells - vec2(tile * tile_cells), 0, tile_cells);
    vec2 corner = level == 0 ? vec2(0) : vec2(tile_cells - (2 * tile_cells >> level) + level - 1, paint_slot_width);
    return PaintPlace(texelFetch(paint_slots, tile, 0).xy, corner + within / float(1 << level) + 0.5);
}

vec4 group_weights(PaintPlace place, int group) {
    const uint side = paint_page_side;
    uint slot = max(place.slots[group], 1) - 1;
    vec2 in_page = vec2(slot % side, slot / side % side) + place.texel / vec2(paint_slot_width, paint_slot_height);
    vec4 weights = textureLod(paint_weights, vec3(in_page / side, slot / (side * side)), 0);
    return place.slots[group] == 0 ? vec4(0) : weights;
}
