// Where a vertex of a mesh is, for all the vertex shaders of meshes.

#include "mesh.glsl"

layout(location = position_location) in vec3 position;
layout(location = normal_location) in vec3 normal;
layout(location = uv_location) in vec2 uv;
layout(location = color_location) in vec4 color;
layout(location = second_uv_location) in vec2 second_uv;
layout(location = tangent_location) in vec4 tangent;
layout(location = joints_location) in uvec2 joint_pairs;
layout(location = weights_location) in vec4 joint_weights;
layout(location = instance_location) in mat3x4 instance_rows;
layout(location = tint_location) in vec4 tint;
layout(location = pose_location) in uvec4 pose; // See `PosePlace`.

// Three rows for each joint, and (weight, target) for each morph target in use.
layout(set = 0, binding = mesh_pose_binding) uniform sampler2D pose_texels;
// Target by target, a position and a normal for each vertex.
layout(set = 0, binding = mesh_morph_binding) uniform sampler2D morph_texels;

// Coplanar faces, and a mesh that is drawn twice, must get the same depth under every set of features.
invariant gl_Position;

// On the world's axes, with the position relative to the eye.
struct Vertex {
    vec3 position;
    vec3 normal;
    vec4 tangent;
};

vec4 texel_at(sampler2D texels, uint index) {
    return texelFetch(texels, ivec2(index & (texel_row_length - 1), index >> texel_row_bits), 0);
}

void morph(inout Vertex vertex) {
    for (uint i = 0; i < pose.z; ++i) {
        vec2 weighted = texel_at(pose_texels, pose.y + i).xy;
        uint first = 2 * (uint(weighted.y) * material.vertex_count + uint(gl_VertexIndex));
        precise vec3 moved = vertex.position + weighted.x * texel_at(morph_texels, first).xyz;
        vertex.position = moved;
        vertex.normal += weighted.x * texel_at(morph_texels, first + 1).xyz;
    }
}

mat3x4 joint_rows(uint joint) {
    uint first = pose.x + 3 * joint;
    return mat3x4(texel_at(pose_texels, first), texel_at(pose_texels, first + 1), texel_at(pose_texels, first + 2));
}

mat3x4 skin_rows() {
    precise mat3x4 rows =
        joint_weights.x * joint_rows(joint_pairs.x & 0xFFFF) + joint_weights.y * joint_rows(joint_pairs.x >> 16) +
        joint_weights.z * joint_rows(joint_pairs.y & 0xFFFF) + joint_weights.w * joint_rows(joint_pairs.y >> 16);
    return rows;
}

void transform(inout Vertex vertex, mat3x4 rows, float handedness) {
    precise vec3 moved = vec4(vertex.position, 1) * rows;
    vertex.position = moved;
    // The cofactor matrix is the inverse transpose times the determinant, and still exists when a scale is zero.
    mat3 linear = mat3(rows);
    mat3 cofactor_rows = mat3(cross(linear[1], linear[2]), cross(linear[2], linear[0]), cross(linear[0], linear[1]));
    vertex.normal = unit_or_zero(vertex.normal * cofactor_rows) * handedness;
    vertex.tangent = vec4(unit_or_zero(vertex.tangent.xyz * linear), vertex.tangent.w * handedness);
}

// Also writes the vertex's clip position.
Vertex place_vertex() {
    Vertex vertex = Vertex(position, normal, tangent);
    if (has(mesh_morphed)) morph(vertex);
    if (has(mesh_skinned)) {
        mat3x4 rows = skin_rows();
        transform(vertex, rows, determinant(mat3(rows)) < 0 ? -1 : 1);
    }
    // In this order, pieces that share a vertex in the world give it the same bits, and no crack opens between them.
    transform(vertex, instance_rows, material.handedness);
    precise vec3 placed = vertex.position - view.eye_from_anchor.xyz;
    vertex.position = placed;
    gl_Position = to_clip(placed);
    if (has(mesh_points)) gl_PointSize = 1;
    return vertex;
}

// The tint's alpha is left out, because it fades even a material that ignores its own.
vec4 vertex_color() {
    vec4 product = has(mesh_colors) ? material.color * color : material.color;
    if (has(mesh_tinted)) product.rgb *= tint.rgb;
    return product;
}

float vertex_fade() {
    return has(mesh_faded) ? tint.a : 1;
}
