// What C++ and GLSL must agree on. Both include this file, so it keeps to the syntax that they share.
#ifndef KEEL_SHADERS_SHARED_H
#define KEEL_SHADERS_SHARED_H

#ifdef __cplusplus
#include <keel/math/types.hpp>

#include <cstdint>

namespace keel::shader {
using uint = uint32_t;
#endif

const uint max_directional_lights = 4;

// Every pipeline of a view has the view's uniforms at this binding, and starts with these specialisation constants.
const uint view_binding = 0;
const uint light_count_id = 0;
const uint has_fog_id = 1;
const uint has_local_lights_id = 2;
const uint tone_mapping_id = 3;
const uint shadow_cascades_id = 4;
const uint shadow_filter_id = 5;
const uint water_veil_count_id = 6;
const uint first_free_constant_id = 7;

// A pass numbers its own bindings from 1 to 19. Lit pipelines also have these, and a user's shader has the rest.
const uint local_lights_binding = 20;
const uint light_grid_binding = 21;
const uint shadow_binding = 22;
const uint shadow_map_binding = 23;
const uint first_user_binding = 24;

const uint max_water_veils = 4;
const float water_sight = 4; // How many times its clarity one sees from within water.

// A body of water, as it hides the blended things in it.
struct WaterVeil {
    vec3 center; // Of the surface, less the eye.
    float inverse_clarity;
    vec2 x_axis; // On the world's X and Z, over the half-size.
    vec2 z_axis;
    float depth;
    float holds_eye; // 1 or 0.
    vec2 unused;
};

// Positions are relative to the eye, on the world's axes. Colours are linear.
struct ViewUniforms {
    mat4 eye_relative_to_clip;
    vec4 eye_from_anchor; // The matrices of meshes are relative to the anchor.
    vec4 toward_light[max_directional_lights];
    vec4 light_color[max_directional_lights];
    vec4 ambient;      // On an upright surface.
    vec4 ambient_tilt; // How much more there is on one that faces up.
    vec4 mirrored_sky;
    vec4 mirrored_horizon;
    vec4 mirrored_ground;
    vec4 to_eye; // From a point, the eye lies toward `xyz - w * point`.
    vec4 exposure; // In x.
    vec4 stars;    // In x.
    vec4 sky;
    vec4 horizon;
    vec4 fog; // x: how many times a colour is halved in each metre.
    // The sky at clip position (x, y) lies toward `sky_ahead + x * sky_right + y * sky_up`.
    vec4 sky_ahead;
    vec4 sky_right;
    vec4 sky_up;
    WaterVeil water_veils[max_water_veils];
};

const uint has_stars_id = first_free_constant_id; // Of the sky's pipeline.

#ifdef __cplusplus
} // namespace keel::shader
#endif

#endif
