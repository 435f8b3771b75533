#version 450
#extension GL_GOOGLE_include_directive : require

#include "mesh.glsl"

layout(location = position_location) in vec3 position;
layout(location = normal_location) in vec3 normal;
layout(location = uv_location) in vec2 uv;
layout(location = color_location) in vec4 color;
layout(location = instance_location) in vec4 row_x;
layout(location = instance_location + 1) in vec4 row_y;
layout(location = instance_location + 2) in vec4 row_z;

layout(location = 0) out vec4 surface_color;
layout(location = 1) out vec3 surface_normal;
layout(location = 2) out vec2 surface_uv;
layout(location = 3) out vec3 eye_relative;

// Coplanar faces must get the same depth under every set of features.
invariant gl_Position;

// The cofactor matrix is the inverse transpose times the determinant, and still exists when a scale is zero.
vec3 world_normal() {
    mat3 cofactor_rows = mat3(cross(row_y.xyz, row_z.xyz), cross(row_z.xyz, row_x.xyz), cross(row_x.xyz, row_y.xyz));
    return unit_or_zero(normal * cofactor_rows) * material.handedness;
}

void main() {
    vec3 placed = vec4(position, 1) * mat3x4(row_x, row_y, row_z);
    gl_Position = to_clip(placed);

    vec4 tint = has(mesh_colors) ? material.color * color : material.color;
    if (has(mesh_lit_at_vertices)) tint.rgb *= light_on(world_normal());
    surface_color = tint;

    if (has(mesh_lit_at_pixels)) surface_normal = world_normal();
    if (has(mesh_textured)) {
        vec3 point = vec3(has(mesh_uvs) ? uv : vec2(0), 1);
        surface_uv = vec2(dot(material.u_row.xyz, point), dot(material.v_row.xyz, point));
    }
    if (has_fog) eye_relative = placed;
}
