#version 450
#extension GL_GOOGLE_include_directive : require

#include "mesh_surface.glsl"

#include "decal.glsl"

layout(location = 0) out vec4 pixel;

void main() {
    // It fades between slopes of 60 and 80 degrees, or it would smear down walls and show on undersides.
    float upwardness = smoothstep(0.174, 0.5, shown_normal().y);
    pixel = decal_color(eye_relative) * vec4(1, 1, 1, upwardness);
}
