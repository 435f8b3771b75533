// The vertex shader of meshes whose pixels need more than a colour.

#include "mesh_vertex.glsl"
#define MESH_VARYING out
#include "mesh_varyings.glsl"
#ifdef MESH_LIT
#include "lighting.glsl"
#endif

void main() {
    Vertex vertex = place_vertex();
    vec4 base_color = vertex_color();
    vec4 uv_sets = vec4(has(mesh_uvs) ? uv : vec2(0), has(mesh_second_uvs) ? second_uv : vec2(0));
    surface_color = base_color;
    surface_normal = vec4(vertex.normal, vertex_fade());
    surface_uv = transformed_uv(material.uv_rows, uv_sets);
    eye_relative = vertex.position;
#ifdef MESH_LIT
    if (has(mesh_lit_at_vertices)) {
        surface_color.rgb = base_color.rgb * matte_light(vertex.position, vertex.normal, 1, 1);
        if (has(mesh_shadowed)) shadowed_color = base_color.rgb * matte_light(vertex.position, vertex.normal, 0, 1);
    }
#endif
#ifdef MESH_MAPS
    surface_uv_sets = uv_sets;
    surface_tangent = vertex.tangent;
#endif
}
