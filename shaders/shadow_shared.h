// What the shadow pass and shadow.glsl must agree on, in the syntax that C++ and GLSL share.
#ifndef KEEL_SHADERS_SHADOW_SHARED_H
#define KEEL_SHADERS_SHADOW_SHARED_H

#include "shared.h"

#ifdef __cplusplus
namespace keel::shader {
#endif

const uint max_shadow_cascades = 5;

// The values of the constant `shadow_filter_id`.
const uint shadow_filter_bilinear = 0;
const uint shadow_filter_tent = 1;

// The cascades lie side by side in one image. Light space has +Z toward the light.
struct ShadowUniforms {
    mat4 to_light;
    // `light_point * w + xyz` counts texels from the middle of the cascade, and along Z from its far plane.
    vec4 cascades[max_shadow_cascades];
    // At a distance d, `d * x + y` rises from 0 to 1 as the next cascade takes over.
    vec4 handovers[max_shadow_cascades];
    vec4 depth_plane; // Gives the distance in an orthographic view. In perspective it is zero.
    vec2 fade;        // Likewise from 0 to 1 as shadows fade out.
    vec2 texel_uv;
    vec2 detail_error; // `d * x + y` is how many metres a mesh's drawn level may stray from the whole one.
    float side;        // Of a cascade, in texels.
    float depth_per_texel;
};

#ifdef __cplusplus
} // namespace keel::shader
#endif

#endif
