#version 450
#extension GL_GOOGLE_include_directive : require

#include "water_surface.glsl"

layout(set = 0, binding = water_depth_binding) uniform sampler2DMS opaque_depth;

int sample_count() {
    return 4;
}

float stored_depth(int index) {
    return texelFetch(opaque_depth, ivec2(gl_FragCoord.xy), index).r;
}
