#version 450
#extension GL_GOOGLE_include_directive : require

// For shadow casters with holes. It takes KEEL_USER_SURFACE as mesh.frag does.
#include "mesh_surface.glsl"

void main() {
    if (is_masked_out(read_surface(shown_normal(), surface_color))) discard;
}
