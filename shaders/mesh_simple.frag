#version 450
#extension GL_GOOGLE_include_directive : require

// For materials with no map but the colour texture.
#include "mesh_fragment_main.glsl"
