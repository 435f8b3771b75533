// What the decal passes and their shaders must agree on, in the syntax that C++ and GLSL share.
#ifndef KEEL_SHADERS_DECAL_SHARED_H
#define KEEL_SHADERS_DECAL_SHARED_H

#include "shared.h"

#ifdef __cplusplus
namespace keel::shader {
#endif

// Past the bindings of everything that a decal lies on.
const uint decal_binding = 18;
const uint decal_image_binding = 19;

struct DecalUniforms {
    vec4 tint;
    vec2 center; // On the world's X and Z, less the eye.
    vec2 u_axis;
    vec2 v_axis;
    float fog_share; // Of the fog's own colour: 1 for a decal that covers, 0 for one that adds.
    float lowest;    // Less the eye. What is lower is under water that the decal lies on.
};

#ifdef __cplusplus
} // namespace keel::shader
#endif

#endif
