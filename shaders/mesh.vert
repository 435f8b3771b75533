#version 450
#extension GL_GOOGLE_include_directive : require

#include "mesh_vertex.glsl"

layout(location = 1) out vec3 surface_normal;
layout(location = 2) out vec2 surface_uv;
layout(location = 3) out vec3 eye_relative;

void main() {
    vec3 placed = place_and_color();
    if (has(mesh_lit_at_pixels)) surface_normal = world_normal();
    if (has(mesh_textured)) {
        vec3 point = vec3(has(mesh_uvs) ? uv : vec2(0), 1);
        surface_uv = vec2(dot(material.u_row.xyz, point), dot(material.v_row.xyz, point));
    }
    if (has_fog) eye_relative = placed;
}
