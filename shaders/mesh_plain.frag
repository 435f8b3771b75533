#version 450
#extension GL_GOOGLE_include_directive : require

#include "mesh.glsl"
#include "lighting.glsl"

layout(location = 0) in vec4 surface_color;
layout(location = 0) out vec4 pixel;

void main() {
    vec3 color = surface_color.rgb;
    if (!has(mesh_even_faces)) color = stored(is_lit() ? exposed(color) : color);
    pixel = vec4(color, has(mesh_blended | mesh_faded) ? surface_color.a : 1);
}
