#version 450
#extension GL_GOOGLE_include_directive : require

#include "terrain_uniforms.glsl"

layout(early_fragment_tests) in;

layout(set = 0, binding = terrain_surface_binding) uniform sampler2D slopes;

layout(location = 0) in vec3 eye_relative;
layout(location = 1) in vec3 grid_point;
layout(location = 0) out vec4 pixel;

// Heights are shares of the relief.
const float beach_height = 0.03;
const float fine_frequency = 1.6;
const mat2 octave_turn = mat2(0.8, 0.6, -0.6, 0.8);
const vec3 dry_grass = vec3(1.9, 1.15, 1.5);
const vec3 lush_grass = vec3(0.5, 0.62, 0.7);

vec3 ground_normal() {
    vec2 stored = texture(slopes, grid_point.xz * terrain.slope_uv_scale).rg;
    vec2 squeezed = (stored * 255 - terrain_slope_level) / terrain_slope_reach;
    vec2 rest = 1 - abs(squeezed);
    // The slope is `squeezed / rest`; multiplying through saves the division.
    return unit_or_zero(mat3(terrain.normal_axes) * vec3(squeezed * rest.yx, rest.x * rest.y));
}

// Value noise from -1 to 1. On a software driver, arithmetic is much cheaper than a texture.
float noise(vec2 point) {
    const uvec2 primes = uvec2(0x9e3779b1u, 0x85ebca77u);
    vec2 cell = floor(point);
    uvec2 low = uvec2(ivec2(cell)) * primes;
    uvec2 high = low + primes;
    uvec4 hash = uvec4(low.x, high.x, low.x, high.x) ^ uvec4(low.y, low.y, high.y, high.y);
    vec4 corners = vec4(ivec4(hash * (hash ^ (hash >> 15))));
    vec2 within = point - cell;
    vec2 ease = within * within * (3 - 2 * within);
    vec2 rows = mix(corners.xz, corners.yw, ease.x);
    return mix(rows.x, rows.y, ease.y) * exp2(-31.0);
}

// Noise that fades out before it is fine enough to shimmer.
float mottle(vec2 metres, float frequency, float pixel_metres) {
    return noise(metres * frequency) * clamp(1.5 - 2 * pixel_metres * frequency, 0, 1) * terrain.variation;
}

// 0 up to `edge - width`, 1 from `edge + width`.
float past(float edge, float width, float value) {
    return clamp((value - edge) * (0.5 / width) + 0.5, 0, 1);
}

vec3 ground_color(vec3 normal) {
    vec2 metres = grid_point.xz * terrain.cell_metres;
    vec2 footprint = fwidth(metres);
    float pixel_metres = max(footprint.x, footprint.y);
    vec2 turned = octave_turn * metres;
    float broad = mottle(turned, terrain.broad_frequency, pixel_metres);
    float middle = mottle(octave_turn * turned, terrain.broad_frequency * 5.3, pixel_metres);
    float fine = mottle(turned, fine_frequency, pixel_metres);
    float ragged = 0.5 * broad + 0.33 * middle + 0.17 * fine;

    float height = (grid_point.y - terrain.shore_height) * terrain.inverse_relief;
    float dryness = clamp(0.2 + 0.7 * height + 0.3 * ragged, 0, 1);
    vec3 color = terrain.grass_color.rgb * mix(vec3(1), mix(lush_grass, dry_grass, dryness), terrain.variation);

    float wetness = 1 - past(0.004, 0.004, height);
    vec3 sand = terrain.sand_color.rgb * (1 - 0.3 * wetness * terrain.variation);
    color = mix(sand, color, past(beach_height, 0.007, height + 0.016 * ragged));

    // Rock also shows in a band under the snow, which in turn slides off the steepest faces.
    float snow_depth = height - terrain.snow_line + 0.07 * ragged;
    float steepness = terrain.rock_cosine - normal.y + 0.08 * ragged;
    float rock = max(past(0, 0.03, steepness), past(-0.07, 0.06, snow_depth));
    color = mix(color, terrain.rock_color.rgb * (1 + 0.22 * middle + 0.14 * fine), rock);
    color *= 1 + 0.1 * fine + 0.05 * middle;
    vec3 snow = terrain.snow_color.rgb * (1 - 0.14 * terrain.variation + 0.04 * middle);
    return mix(color, snow, past(0, 0.015, snow_depth) * (1 - past(0.1, 0.05, steepness)));
}

void main() {
    vec3 normal = ground_normal();
    pixel = vec4(fogged(ground_color(normal) * light_on(normal), eye_relative), 1);
}
