#version 450
#extension GL_GOOGLE_include_directive : require

// For materials with no map but the colour texture.
#define MESH_LIT
#include "mesh_vertex_main.glsl"
