#version 450
#extension GL_GOOGLE_include_directive : require

#include "mesh.glsl"

layout(location = 0) in vec4 surface_color;
layout(location = 0) out vec4 pixel;

void main() {
    vec3 color = has(mesh_colors) ? stored(surface_color.rgb) : surface_color.rgb;
    pixel = vec4(color, has(mesh_blended) ? surface_color.a : 1);
}
