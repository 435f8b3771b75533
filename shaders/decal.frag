#version 450
#extension GL_GOOGLE_include_directive : require

#include "view.glsl"

#include "decal.glsl"

layout(location = 0) in vec3 eye_relative;
layout(location = 1) in vec3 grid_point;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = decal_color(eye_relative);
}
