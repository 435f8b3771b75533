// The metal-rough, normal, occlusion and emissive maps. Part of mesh_surface.glsl.

layout(set = 0, binding = mesh_map_rows_binding, std140) uniform MapRowsBlock {
    MapRows map_rows;
};
layout(set = 0, binding = mesh_first_map_binding + metal_rough_map) uniform sampler2D metal_rough_texels;
layout(set = 0, binding = mesh_first_map_binding + normal_map) uniform sampler2D normal_texels;
layout(set = 0, binding = mesh_first_map_binding + occlusion_map) uniform sampler2D occlusion_texels;
layout(set = 0, binding = mesh_first_map_binding + emissive_map) uniform sampler2D emissive_texels;

bool has_map(uint map) {
    return has(mesh_first_map << map);
}

vec2 uv_of_map(uint map) {
    return transformed_uv(map_rows.of[map], surface_uv_sets);
}

// The two functions below give the directions on the surface in which the normal map's U and V grow.

mat2x3 axes_from_tangent(vec3 normal) {
    vec3 along_u = unit_or_zero(surface_tangent.xyz - normal * dot(normal, surface_tangent.xyz));
    // glTF's bitangent points up the image, and V runs down it.
    mat2x3 mesh_axes = mat2x3(along_u, cross(along_u, normal) * (surface_tangent.w < 0 ? -1 : 1));
    UvRows rows = map_rows.of[normal_map];
    return mat2x3(mesh_axes * rows.u.xy, mesh_axes * rows.v.xy);
}

// Schüler, "Normal Mapping Without Precomputed Tangents". The sign frees it of the screen's handedness.
mat2x3 axes_from_derivatives(vec3 normal, vec2 uv) {
    vec3 step_x = dFdx(eye_relative);
    vec3 step_y = dFdy(eye_relative);
    mat2x3 duals = mat2x3(cross(step_y, normal), cross(normal, step_x));
    return duals * transpose(mat2(dFdx(uv), dFdy(uv))) * sign(dot(step_x, duals[0]));
}

// A bump on the front of a face is a dent in its back.
vec3 mapped_normal(vec3 shown) {
    vec3 front = shown * shown_side();
    vec2 uv = uv_of_map(normal_map);
    mat2x3 axes = has(mesh_tangents) ? axes_from_tangent(front) : axes_from_derivatives(front, uv);
    vec3 texel = texture(normal_texels, uv).xyz * 2 - 1;
    vec3 lean = unit_or_zero(axes[0]) * texel.x - unit_or_zero(axes[1]) * texel.y;
    return unit_or_zero(lean * material.normal_scale + front * texel.z) * shown_side();
}

void apply_maps(inout Surface point) {
    if (has_map(metal_rough_map)) {
        vec4 texel = texture(metal_rough_texels, uv_of_map(metal_rough_map));
        point.metallic *= texel.b;
        point.roughness *= texel.g;
    }
    if (has_map(normal_map)) point.normal = mapped_normal(point.normal);
    if (has_map(occlusion_map)) {
        point.occlusion = mix(1, texture(occlusion_texels, uv_of_map(occlusion_map)).r, material.occlusion_strength);
    }
    if (has_map(emissive_map)) point.emissive *= texture(emissive_texels, uv_of_map(emissive_map)).rgb;
}
