#version 450
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_control_flow_attributes : require

#include "terrain_uniforms.glsl"
#include "terrain_paint.glsl"
#include "lighting.glsl"
#include "shadow.glsl"

layout(constant_id = is_mottled_id) const bool is_mottled = true;
layout(constant_id = textured_layers_id) const uint textured_layers = 0;
layout(constant_id = ruled_layers_id) const uint ruled_layers = 0;
layout(constant_id = painted_groups_id) const uint painted_groups = 0;

// Early tests would write depth where a user's function discards.
#ifndef KEEL_USER_SURFACE
layout(early_fragment_tests) in;
#endif

layout(set = 0, binding = terrain_surface_binding) uniform sampler2D slopes;
layout(set = 0, binding = first_layer_binding + 0) uniform sampler2D texture_0;
layout(set = 0, binding = first_layer_binding + 1) uniform sampler2D texture_1;
layout(set = 0, binding = first_layer_binding + 2) uniform sampler2D texture_2;
layout(set = 0, binding = first_layer_binding + 3) uniform sampler2D texture_3;
layout(set = 0, binding = first_layer_binding + 4) uniform sampler2D texture_4;
layout(set = 0, binding = first_layer_binding + 5) uniform sampler2D texture_5;
layout(set = 0, binding = first_layer_binding + 6) uniform sampler2D texture_6;
layout(set = 0, binding = first_layer_binding + 7) uniform sampler2D texture_7;

layout(location = 0) in vec3 eye_relative;
layout(location = 1) in vec3 grid_point;
layout(location = 0) out vec4 pixel;

const float fine_frequency = 1.3;
const float grain_frequency = 11;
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
    if (!is_mottled) return 0;
    return noise(metres * frequency) * clamp(1.5 - 2 * pixel_metres * frequency, 0, 1) * terrain.variation;
}

// 0 up to `edge - width`, 1 from `edge + width`.
float past(float edge, float width, float value) {
    return clamp((value - edge) * (0.5 / width) + 0.5, 0, 1);
}

// What the layers' colours and rules depend on.
struct Ground {
    vec2 metres;
    float height; // As a share of the relief above the shore.
    float up;     // The cosine of the slope.
    float middle; // These three are noise.
    float fine;
    float ragged;
};

Ground ground_here(vec3 normal) {
    vec2 metres = grid_point.xz * terrain.cell_metres;
    vec2 footprint = fwidth(metres);
    float pixel_metres = max(footprint.x, footprint.y);
    vec2 turned = octave_turn * metres;
    float broad = mottle(turned, terrain.broad_frequency, pixel_metres);
    float middle = mottle(octave_turn * turned, terrain.broad_frequency * 5.3, pixel_metres);
    float fine = 0.7 * mottle(turned, fine_frequency, pixel_metres) +
                 mottle(octave_turn * turned, grain_frequency, pixel_metres);
    float height = (grid_point.y - terrain.shore_height) * terrain.inverse_relief;
    return Ground(metres, height, normal.y, middle, fine, 0.5 * broad + 0.33 * middle + 0.12 * fine);
}

// `character` stands in for a texture where the layer has none.
vec3 layer_color(int layer, sampler2D image, Ground ground, vec3 character) {
    vec4 tint = terrain.layers[layer].tint;
    if ((textured_layers & (1 << layer)) == 0) return is_mottled ? tint.rgb * character : tint.rgb;
    return tint.rgb * texture(image, ground.metres * tint.w).rgb * (1 + 0.1 * ground.middle);
}

vec3[terrain_layer_count] layer_colors(Ground ground) {
    vec3 speckle = vec3(1 + 0.13 * ground.fine + 0.05 * ground.middle);
    float wetness = 1 - past(0.13, 0.13, ground.height / terrain.beach_height);
    float dryness = clamp(0.2 + 0.7 * ground.height + 0.3 * ground.ragged, 0, 1);
    vec3 sand = vec3(1 - 0.3 * wetness * terrain.variation + 0.06 * ground.fine + 0.05 * ground.middle);
    vec3 grass = speckle * mix(vec3(1), mix(lush_grass, dry_grass, dryness), terrain.variation);
    vec3 rock = vec3(1 + 0.27 * ground.middle + 0.22 * ground.fine);
    vec3 snow = vec3(1 - 0.14 * terrain.variation + 0.04 * ground.middle + 0.02 * ground.fine);
    return vec3[](layer_color(0, texture_0, ground, sand), layer_color(1, texture_1, ground, grass),
                  layer_color(2, texture_2, ground, rock), layer_color(3, texture_3, ground, snow),
                  layer_color(4, texture_4, ground, speckle), layer_color(5, texture_5, ground, speckle),
                  layer_color(6, texture_6, ground, rock), layer_color(7, texture_7, ground, rock));
}

vec3 landscape(Ground ground, vec3 sand, vec3 grass, vec3 rock, vec3 snow) {
    vec3 color = mix(sand, grass, past(1, 0.23, ground.height / terrain.beach_height + 0.53 * ground.ragged));
    // Rock also shows in a band under the snow, which in turn slides off the steepest faces.
    float snow_depth = ground.height - terrain.snow_line + 0.07 * ground.ragged;
    float steepness = terrain.rock_cosine - ground.up + 0.07 * ground.ragged;
    color = mix(color, rock, max(past(0, 0.025, steepness), past(-0.07, 0.06, snow_depth)));
    return mix(color, snow, past(0, 0.015, snow_depth) * (1 - past(0.1, 0.05, steepness)));
}

vec3 under_rule(vec3 color, int layer, vec3 covering, Ground ground) {
    if ((ruled_layers & (1 << layer)) == 0) return color;
    vec4 rule = terrain.layers[layer].rule;
    float height = ground.height + 0.02 * ground.ragged;
    float slope = acos(clamp(ground.up, 0, 1)) + 0.05 * ground.ragged;
    float height_within = min(height - rule.x, rule.y - height);
    float slope_within = min(slope - rule.z, rule.w - slope);
    return mix(color, covering, past(0, 0.007, height_within) * past(0, 0.03, slope_within));
}

vec3 under_paint(vec3 color, vec3 colors[terrain_layer_count]) {
    if (painted_groups == 0) return color;
    PaintPlace place = paint_place(grid_point.xz);
    vec4 low = vec4(0);
    vec4 high = vec4(0);
    if ((painted_groups & 1) != 0) low = group_weights(place, 0);
    if ((painted_groups & 2) != 0) high = group_weights(place, 1);
    color *= max(1 - dot(low + high, vec4(1)), 0);
    if ((painted_groups & 1) != 0) color += mat4x3(colors[0], colors[1], colors[2], colors[3]) * low;
    if ((painted_groups & 2) != 0) color += mat4x3(colors[4], colors[5], colors[6], colors[7]) * high;
    return color;
}

#ifdef KEEL_USER_SURFACE
void surface(inout Surface point);
vec3 keel_eye(); // Both follow this shader, at run time.

vec3 light_from_ground(vec3 color, vec3 normal, float sun_share) {
    vec2 uv = grid_point.xz / terrain.last_sample;
    Surface point = Surface(keel_eye() + eye_relative, normal, uv, vec4(color, 1), vec3(0), 0, 1, 1);
    surface(point);
    vec3 light = matte_light(eye_relative, unit_or_zero(point.normal), sun_share, point.occlusion);
    return max(point.color.rgb, 0) * light + point.emissive;
}
#else
vec3 light_from_ground(vec3 color, vec3 normal, float sun_share) {
    return color * matte_light(eye_relative, normal, sun_share, 1);
}
#endif

void main() {
    vec3 normal = ground_normal();
    Ground ground = ground_here(normal);
    vec3 colors[terrain_layer_count] = layer_colors(ground);
    vec3 color = landscape(ground, colors[0], colors[1], colors[2], colors[3]);
    [[unroll]] for (int layer = 0; layer < terrain_layer_count; ++layer) {
        color = under_rule(color, layer, colors[layer], ground);
    }
    vec3 light = light_from_ground(under_paint(color, colors), normal, sun_share_at(eye_relative, normal));
    pixel = vec4(fogged(exposed(light), eye_relative), 1);
}
