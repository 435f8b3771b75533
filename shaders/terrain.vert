#version 450
#extension GL_GOOGLE_include_directive : require

#include "terrain_uniforms.glsl"

layout(set = 0, binding = terrain_heights_binding) uniform sampler2DArray heights;

layout(location = 0) in vec4 place;
layout(location = 1) in vec4 edge_collapse;

layout(location = 0) out vec3 eye_relative;
layout(location = 1) out vec3 grid_point;

// Decals draw the same triangles again, and show only where the depth is equal.
invariant gl_Position;

// A vertex of this patch, in grid space less the anchor.
vec3 ground_at(ivec2 vertex) {
    ivec2 at = min(ivec2(place.xy) + vertex * int(place.z), terrain.last_sample);
    ivec2 tile = min(at >> terrain_tile_shift, terrain.last_tile);
    ivec2 page = tile >> terrain_page_shift;
    // Each earlier tile in the page holds one repeated sample.
    ivec2 texel = at - (page << (terrain_page_shift + terrain_tile_shift)) + tile - (page << terrain_page_shift);
    float height = texelFetch(heights, ivec3(texel, page.y * terrain.pages_across + page.x), 0).r;
    return vec3(at.x - terrain.anchor.x, height, at.y - terrain.anchor.y);
}

float collapse_at(ivec2 vertex) {
    float collapse = place.w;
    collapse = vertex.x == 0 ? edge_collapse.x : collapse;
    collapse = vertex.x == terrain_patch_cells ? edge_collapse.y : collapse;
    collapse = vertex.y == 0 ? edge_collapse.z : collapse;
    return vertex.y == terrain_patch_cells ? edge_collapse.w : collapse;
}

void main() {
    ivec2 vertex = ivec2(gl_VertexIndex % (terrain_patch_cells + 1), gl_VertexIndex / (terrain_patch_cells + 1));
    float collapse = collapse_at(vertex);
    // Unlike `mix`, this is exact at both ends, so patches of different levels share their vertices bit for bit.
    vec3 even = ground_at(vertex & ~1);
    vec3 own = ground_at(collapse < 1 ? vertex : vertex & ~1);
    precise vec3 point = own + (even - own) * collapse;

    grid_point = point + vec3(terrain.anchor.x, 0, terrain.anchor.y);
    eye_relative = (terrain.to_eye * vec4(point, 1)).xyz;
    gl_Position = to_clip(eye_relative);
}
