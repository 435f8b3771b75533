#version 450
#extension GL_GOOGLE_include_directive : require

#include "mesh_vertex.glsl"

// For meshes whose pixels need only a colour. A software driver carries every declared output, even unused ones.
void main() {
    place_and_color();
}
