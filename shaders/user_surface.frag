#version 450
#extension GL_GOOGLE_include_directive : require

// The least shader that calls a user's function. Each is tried in it when loaded, to find errors at once.

#include "surface.glsl"

void surface(inout Surface s);

void main() {
#ifdef KEEL_USER_SURFACE
    Surface point;
    surface(point);
#endif
}
