#version 450
#extension GL_GOOGLE_include_directive : require

// For every material. A user's shader is this with KEEL_USER_SURFACE defined, and `surface` after it.
#define MESH_MAPS
#include "mesh_fragment_main.glsl"
