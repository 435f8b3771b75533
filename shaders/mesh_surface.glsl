// What a pixel of a mesh is made of. With KEEL_USER_SURFACE defined, a user's `surface` function has the last word.

#include "mesh.glsl"
#include "surface.glsl"
#define MESH_VARYING in
#include "mesh_varyings.glsl"

layout(set = 0, binding = mesh_texture_binding) uniform sampler2D color_texture;

#ifdef KEEL_USER_SURFACE
void surface(inout Surface point);
#endif

// -1 on the back of a face, else 1.
float shown_side() {
    return has(mesh_double_sided) && !gl_FrontFacing ? -1 : 1;
}

// The unit normal of the side that shows, before any normal map.
vec3 shown_normal() {
    if (!has(mesh_no_normals)) return unit_or_zero(surface_normal.xyz) * shown_side();
    return unit_or_zero(cross(dFdy(eye_relative), dFdx(eye_relative))) * material.view_handedness;
}

vec4 color_texel() {
    if (!has(mesh_textured)) return vec4(1);
    vec4 texel = texture(color_texture, surface_uv);
    return has(mesh_masked | mesh_blended) ? unmultiplied(texel) : texel;
}

#ifdef MESH_MAPS
#include "mesh_maps.glsl"
#endif

Surface read_surface(vec3 normal, vec4 color) {
    Surface point;
    point.position = material.eye + eye_relative;
    point.normal = normal;
    point.uv = surface_uv;
    point.color = color * color_texel();
    point.emissive = material.emissive;
    point.metallic = material.metallic;
    point.roughness = material.roughness;
    point.occlusion = 1;
#ifdef MESH_MAPS
    apply_maps(point);
#endif
#ifdef KEEL_USER_SURFACE
    surface(point);
    point.normal = unit_or_zero(point.normal);
    point.color = vec4(max(point.color.rgb, 0), clamp(point.color.a, 0, 1));
#endif
    return point;
}

bool is_masked_out(Surface point) {
    return has(mesh_masked) && point.color.a < material.alpha_cutoff;
}
