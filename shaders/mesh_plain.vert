#version 450
#extension GL_GOOGLE_include_directive : require

#include "mesh_vertex.glsl"
#include "lighting.glsl"

layout(location = 0) out vec4 surface_color;

// For meshes whose pixels need only a colour.
void main() {
    Vertex vertex = place_vertex();
    vec4 base_color = vertex_color();
    vec3 light = base_color.rgb;
    if (is_lit()) light *= matte_light(vertex.position, vertex.normal, 1, 1);
    light += material.emissive;
    if (has(mesh_even_faces)) light = stored(is_lit() ? exposed(light) : light);
    surface_color = vec4(light, (has(mesh_blended) ? base_color.a : 1) * vertex_fade());
}
