// What C++ and the mesh shaders must agree on.
#ifndef KEEL_SHADERS_MESH_SHARED_H
#define KEEL_SHADERS_MESH_SHARED_H

#include "shared.h"

#ifdef __cplusplus
namespace keel::shader {
#endif

const uint mesh_texture_binding = 1;
const uint mesh_pose_binding = 2;
const uint mesh_morph_binding = 3;
const uint mesh_map_rows_binding = 4;
const uint mesh_first_map_binding = 5;
// For a fragment shader that meshes are drawn again with.
const uint first_free_mesh_binding = 9;
const uint mesh_features_id = first_free_constant_id;
const uint first_free_mesh_constant_id = first_free_constant_id + 1;

// The maps, in the order of their bindings, rows and features.
const uint metal_rough_map = 0;
const uint normal_map = 1;
const uint occlusion_map = 2;
const uint emissive_map = 3;
const uint mesh_map_count = 4;

// The bits of the mesh shaders' specialisation constant. First, what the vertices hold.
const uint mesh_uvs = 1u << 0u;
const uint mesh_colors = 1u << 1u;
const uint mesh_second_uvs = 1u << 2u;
const uint mesh_tangents = 1u << 3u;
const uint mesh_joints = 1u << 4u;
const uint mesh_points = 1u << 5u;
const uint mesh_lines = 1u << 6u;
const uint mesh_no_normals = 1u << 7u; // Each pixel finds its face's normal.
// What the instances hold.
const uint mesh_tinted = 1u << 8u;
const uint mesh_skinned = 1u << 9u;
const uint mesh_morphed = 1u << 10u;
// The material.
const uint mesh_textured = 1u << 11u;
const uint mesh_masked = 1u << 12u;
const uint mesh_blended = 1u << 13u; // The material's alpha shows.
const uint mesh_faded = 1u << 14u;   // The tint's alpha shows.
const uint mesh_double_sided = 1u << 15u;
const uint mesh_custom = 1u << 16u; // A user's function sees the whole surface.
const uint mesh_first_map = 1u << 17u;
const uint mesh_any_map = 15u * mesh_first_map;
// The light.
const uint mesh_lit_at_vertices = 1u << 21u;
const uint mesh_lit_at_pixels = 1u << 22u;
const uint mesh_physical = 1u << 23u;
const uint mesh_shadowed = 1u << 24u;
const uint mesh_even_faces = 1u << 25u; // A face has one colour all over.
const uint mesh_encoded = 1u << 26u;    // The shaders write sRGB, not linear light.

const uint position_location = 0;
const uint normal_location = 1;
const uint uv_location = 2;
const uint color_location = 3;
const uint second_uv_location = 4;
const uint tangent_location = 5;
const uint joints_location = 6;
const uint weights_location = 7;
const uint instance_location = 8; // And the next two.
const uint tint_location = 11;
const uint pose_location = 12;

// Poses and morph targets are lists of texels, wrapped into rows of the length that every device allows.
const uint texel_row_bits = 12;
const uint texel_row_length = 1u << texel_row_bits;

// A texture is read at (dot(u.xyz, uv1), dot(v.xyz, uv1)), from the second UVs if `u.w` is 1.
struct UvRows {
    vec4 u;
    vec4 v;
};

struct MapRows {
    UvRows of[mesh_map_count];
};

struct MaterialConstants {
    vec4 color;
    UvRows uv_rows;
    vec3 emissive;
    float alpha_cutoff;
    vec3 eye;         // In the world.
    float handedness; // -1 for mirrored instances, else 1.
    float metallic;
    float roughness;
    float normal_scale;
    float occlusion_strength;
    float view_handedness; // -1 for a mirrored camera, else 1.
    uint vertex_count;
};

#ifdef __cplusplus
} // namespace keel::shader
#endif

#endif
