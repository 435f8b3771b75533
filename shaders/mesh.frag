#version 450
#extension GL_GOOGLE_include_directive : require

#include "mesh.glsl"

layout(set = 0, binding = mesh_texture_binding) uniform sampler2D color_texture;

layout(location = 0) in vec4 surface_color;
layout(location = 1) in vec3 surface_normal;
layout(location = 2) in vec2 surface_uv;
layout(location = 3) in vec3 eye_relative;

layout(location = 0) out vec4 pixel;

void main() {
    vec4 color = surface_color;
    if (has(mesh_textured)) {
        vec4 texel = texture(color_texture, surface_uv);
        color *= has(mesh_masked | mesh_blended) ? unmultiplied(texel) : texel;
    }
    if (has(mesh_masked) && color.a < material.alpha_cutoff) discard;
    if (has(mesh_lit_at_pixels)) {
        vec3 normal = unit_or_zero(surface_normal);
        color.rgb *= light_on(has(mesh_double_sided) && !gl_FrontFacing ? -normal : normal);
    }
    pixel = vec4(stored(fogged(color.rgb, eye_relative)), has(mesh_blended) ? color.a : 1);
}
