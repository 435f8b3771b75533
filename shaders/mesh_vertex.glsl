// What the vertex shaders of meshes share.

#include "mesh.glsl"

layout(location = position_location) in vec3 position;
layout(location = normal_location) in vec3 normal;
layout(location = uv_location) in vec2 uv;
layout(location = color_location) in vec4 color;
layout(location = instance_location) in vec4 row_x;
layout(location = instance_location + 1) in vec4 row_y;
layout(location = instance_location + 2) in vec4 row_z;

layout(location = 0) out vec4 surface_color;

// Coplanar faces must get the same depth under every set of features.
invariant gl_Position;

// The cofactor matrix is the inverse transpose times the determinant, and still exists when a scale is zero.
vec3 world_normal() {
    mat3 cofactor_rows = mat3(cross(row_y.xyz, row_z.xyz), cross(row_z.xyz, row_x.xyz), cross(row_x.xyz, row_y.xyz));
    return unit_or_zero(normal * cofactor_rows) * material.handedness;
}

// Writes the vertex's clip position and colour, and returns where it is relative to the eye.
vec3 place_and_color() {
    // In this order, pieces that share a vertex in the world give it the same bits, and no crack opens between them.
    precise vec3 from_anchor = vec4(position, 1) * mat3x4(row_x, row_y, row_z);
    precise vec3 placed = from_anchor - view.eye_from_anchor.xyz;
    gl_Position = to_clip(placed);

    vec4 tint = has(mesh_colors) ? material.color * color : material.color;
    if (has(mesh_lit_at_vertices)) tint.rgb *= light_on(world_normal());
    surface_color = tint;
    return placed;
}
