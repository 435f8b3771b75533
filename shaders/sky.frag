#version 450
#extension GL_GOOGLE_include_directive : require

#include "view.glsl"

layout(early_fragment_tests) in;

layout(location = 0) in vec3 direction;
layout(location = 0) out vec4 pixel;

void main() {
    // The fourth power keeps the haze near the horizon.
    float lowness = 1 - max(normalize(direction).y, 0);
    float squared = lowness * lowness;
    pixel = vec4(mix(view.sky.rgb, view.horizon.rgb, squared * squared), 1);
}
