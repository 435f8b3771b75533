#version 450
#extension GL_GOOGLE_include_directive : require

#include "sprite.glsl"
#include "water_veil.glsl"

layout(location = 0) in vec2 tile_point;
layout(location = 1) flat in vec4 multiplier;
layout(location = 2) flat in vec4 shown;
layout(location = 3) flat in vec2 image_size;
layout(location = 4) flat in uint surface_flags;
layout(location = 5) in vec3 eye_relative;

layout(location = 0) out vec4 pixel;

vec4 read_image(uint slot, vec2 uv, float level) {
#define READ_LEVEL(image) textureLod(image, uv, level)
    RETURN_FROM_SLOT(slot, READ_LEVEL);
}

float mipmap_level(vec2 texel) {
    vec2 step_x = dFdx(texel);
    vec2 step_y = dFdy(texel);
    float level = 0.5 * log2(max(max(dot(step_x, step_x), dot(step_y, step_y)), 1));
    return (surface_flags & sprite_mipmapped) != 0 ? level : 0;
}

// Keeps to one level, and there to the texels that were made from the region alone.
void keep_inside_region(inout vec2 uv, inout float level) {
    vec2 extent = shown.zw - shown.xy;
    // A level must leave a few texels across the region, for a whole one to be sure to lie inside.
    level = min(floor(level + 0.5), max(floor(log2(min(extent.x, extent.y) / 3)), 0));
    vec2 exact_size = ldexp(image_size, ivec2(-level));
    vec2 level_size = max(floor(exact_size), 1);
    // Halving an odd size takes in a little more than each texel covers.
    vec2 margin = mix(vec2(0.5), vec2(0), equal(level_size, exact_size));
    vec2 scale = mix(level_size / image_size, ldexp(vec2(1), ivec2(-level)), equal(level_size, exact_size));
    vec2 first = ceil(shown.xy * scale + margin) + 0.5;
    vec2 last = floor(shown.zw * scale - margin) - 0.5;

    bvec2 repeats = bvec2(surface_flags & sprite_repeats_x, surface_flags & sprite_repeats_y);
    vec2 texel = (shown.xy + mix(tile_point, fract(tile_point), repeats) * extent) * scale;
    uv = min(max(texel, first), last) / level_size;
}

void main() {
    vec2 uv = tile_point;
    float level = mipmap_level(tile_point * (shown.zw - shown.xy));
    if (has_regions && shown != vec4(0, 0, image_size)) keep_inside_region(uv, level);
    vec4 color = read_image(surface_flags & sprite_slot_mask, uv, level) * multiplier * share_through_water(eye_relative);

    // Colours are premultiplied, so light that covers nothing is added.
    float cover = (surface_flags & sprite_additive) != 0 ? 0 : color.a;
    pixel = vec4(fogged(color.rgb, eye_relative) - fogged(vec3(0), eye_relative) * (1 - cover), cover);
}
