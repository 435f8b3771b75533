#version 450
#extension GL_GOOGLE_include_directive : require

// For drawing meshes again with another fragment shader. It reads no lights.
#include "mesh_vertex_main.glsl"
