#version 450
#extension GL_GOOGLE_include_directive : require

#define MESH_LIT
#define MESH_MAPS
#include "mesh_vertex_main.glsl"
