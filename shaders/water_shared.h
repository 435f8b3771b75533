// What the water pass and its shaders must agree on, in the syntax that C++ and GLSL share.
#ifndef KEEL_SHADERS_WATER_SHARED_H
#define KEEL_SHADERS_WATER_SHARED_H

#include "shared.h"

#ifdef __cplusplus
namespace keel::shader {
#endif

const uint water_binding = 1;
const uint water_depth_binding = 2;

const uint water_submerged_id = first_free_constant_id;
const uint water_wave_count_id = first_free_constant_id + 1;

const uint max_water_waves = 16;
const uint water_gusts = 2;

// The ray through a vertex is at `origin + depth * step` from the eye.
struct WaterVertex {
    vec3 clip;
    vec3 origin;
    vec3 step;
};

struct WaterUniforms {
    vec4 shallow_color;
    vec4 deep_color;
    vec4 to_view_depth; // A stored depth d is (x * d + y) / (z * d + w) metres ahead.
    // A wave is `dot(xy, place) + z` periods along at a place on X and Z, less the eye. Its crests are w apart.
    vec4 gusts[water_gusts]; // Far longer than the others, which they bend and strengthen in patches.
    vec4 waves[max_water_waves]; // Longest first.
    float height;                // Less the eye's.
    float inverse_clarity;
    float inverse_foam_depth; // 0 for no foam.
    float steepness;          // Of each wave.
    float surf_phase;         // In periods.
    float near_plane;
    float deepest; // The depth past which nothing changes.
    float unused;
};

#ifdef __cplusplus
} // namespace keel::shader
#endif

#endif
