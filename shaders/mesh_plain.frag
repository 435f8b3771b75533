#version 450
#extension GL_GOOGLE_include_directive : require

#include "mesh.glsl"

layout(location = 0) in vec4 surface_color;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = vec4(surface_color.rgb, has(mesh_blended) ? surface_color.a : 1);
}
