// What the mesh shaders share. Code for a feature that is off is dropped when the pipeline is made.

#include "mesh_shared.h"
#include "view.glsl"

layout(constant_id = mesh_features_id) const uint features = 0;

layout(push_constant) uniform MaterialBlock {
    MaterialConstants material;
};

bool has(uint feature) {
    return (features & feature) != 0;
}

bool is_lit() {
    return has(mesh_lit_at_vertices | mesh_lit_at_pixels);
}

// `sets` holds the first UVs and then the second.
vec2 transformed_uv(UvRows rows, vec4 sets) {
    vec3 point = vec3(has(mesh_second_uvs) && rows.u.w > 0 ? sets.zw : sets.xy, 1);
    return vec2(dot(rows.u.xyz, point), dot(rows.v.xyz, point));
}

// What to write to the picture for this linear colour.
vec3 stored(vec3 color) {
    if (!has(mesh_encoded)) return color;
    // A Chebyshev fit to 1.055 * pow(color, 1 / 2.4) - 0.055, within 0.14 of a level and far cheaper than `pow`.
    vec3 root = sqrt(min(color, 1));
    vec3 curve = (0.347234 * root - 1.171821) * root + 1.598958;
    curve = ((curve * root - 1.223856) * root + 1.488315) * root - 0.038759;
    return mix(curve, 12.92 * color, lessThanEqual(color, vec3(0.0031308)));
}
