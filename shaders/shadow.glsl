// The sun's shadow, for fragment shaders. Include it after view.glsl.

#include "shadow_shared.h"

layout(constant_id = shadow_cascades_id) const uint shadow_cascades = 0;
layout(constant_id = shadow_filter_id) const uint shadow_filter = shadow_filter_bilinear;

layout(set = 0, binding = shadow_binding, std140) uniform ShadowBlock {
    ShadowUniforms shadow;
};
layout(set = 0, binding = shadow_map_binding) uniform sampler2DShadow shadow_map;

// How many texels from a point its filter reads with any real weight.
float shadow_filter_reach() {
    return shadow_filter == shadow_filter_tent ? 3.0 : 1.3;
}

float shadow_tap(float x, float y, float depth) {
    return textureLod(shadow_map, vec3(x, y, depth), 0);
}

float shadow_row(vec3 x, float y, float depth, vec3 weights) {
    return dot(vec3(shadow_tap(x[0], y, depth), shadow_tap(x[1], y, depth), shadow_tap(x[2], y, depth)), weights);
}

// A tent five texels wide, made of nine bilinear comparisons, after Castano's "Shadow Mapping Summary".
float shadow_tent(vec2 place, float depth) {
    vec2 base = floor(place + 0.5);
    vec2 within = place + 0.5 - base;
    vec2 low_weight = 4 - 3 * within;
    vec2 high_weight = 1 + 3 * within;
    vec2 low = (base + (3 - 2 * within) / low_weight - 2.5) * shadow.texel_uv;
    vec2 middle = (base + (3 + within) / 7 - 0.5) * shadow.texel_uv;
    vec2 high = (base + within / high_weight + 1.5) * shadow.texel_uv;
    vec3 x = vec3(low.x, middle.x, high.x);
    vec3 weights = vec3(low_weight.x, 7, high_weight.x);
    return (shadow_row(x, low.y, depth, weights) * low_weight.y + shadow_row(x, middle.y, depth, weights) * 7 +
            shadow_row(x, high.y, depth, weights) * high_weight.y) / 144;
}

// `lift` is in texels. Both it and `point` are in light space.
float share_in_cascade(float index, vec3 point, vec3 lift) {
    // A software driver picks among uniforms far faster than it indexes them.
    vec4 cascade = shadow.cascades[0];
    for (uint i = 1; i < shadow_cascades; ++i) cascade = index >= i ? shadow.cascades[i] : cascade;
    vec3 texel = point * cascade.w + cascade.xyz + lift;
    vec2 place = vec2(texel.x + (index + 0.5) * shadow.side, 0.5 * shadow.side - texel.y);
    // What lies past the far plane is still in the open where nothing was drawn, which is at 0.
    float depth = max(texel.z, 0) * shadow.depth_per_texel;
    vec2 uv = place * shadow.texel_uv;
    float share = shadow_filter == shadow_filter_tent ? shadow_tent(place, depth) : shadow_tap(uv.x, uv.y, depth);
    return max(abs(texel.x), abs(texel.y)) < 0.5 * shadow.side - 4 ? share : 1;
}

float shadow_ramp(vec2 ramp, float away) {
    return clamp(away * ramp.x + ramp.y, 0, 1);
}

// From 0 in shadow to 1 in the open. `normal` is the surface's own, before any normal map.
float sun_share_at(vec3 eye_relative, vec3 normal) {
    if (shadow_cascades == 0) return 1;
    // No branch, and the varying term first. See "Adding a pass" in docs/rendering.md.
    float in_perspective = 1 - dot(shadow.depth_plane.xyz, shadow.depth_plane.xyz);
    float away = length(eye_relative) * in_perspective + dot(vec4(eye_relative, 1), shadow.depth_plane);
    float stage = 0;
    for (uint i = 1; i < shadow_cascades; ++i) stage += shadow_ramp(shadow.handovers[i - 1].xy, away);

    // Lifting the point along its normal clears its own surface all across the filter, yet keeps it behind whatever
    // stands on that surface, so shadows stay joined to their casters.
    vec3 facing = mat3(shadow.to_light) * normal;
    vec3 point = mat3(shadow.to_light) * eye_relative + facing * (away * shadow.detail_error.x + shadow.detail_error.y);
    vec3 lift = facing * (0.3 + shadow_filter_reach() * length(facing.xy)) + vec3(0, 0, 0.5);

    float index = floor(stage);
    float share = share_in_cascade(index, point, lift);
    if (stage > index) share = mix(share, share_in_cascade(index + 1, point, lift), stage - index);
    return mix(share, 1, shadow_ramp(shadow.fade, away));
}
