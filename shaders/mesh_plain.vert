#version 450
#extension GL_GOOGLE_include_directive : require

#include "mesh_vertex.glsl"

// For meshes whose pixels need only a colour. A software driver carries every declared output, even unused ones.
void main() {
    place_and_color();
    // Without vertex colours a face has one colour all over.
    if (!has(mesh_colors)) surface_color.rgb = stored(surface_color.rgb);
}
