// A point of a surface, as it is handed to the lights. Colours are linear.
#ifndef KEEL_SURFACE_GLSL
#define KEEL_SURFACE_GLSL

struct Surface {
    vec3 position; // In the world.
    vec3 normal;   // Of unit length, in the world.
    vec2 uv;
    vec4 color;
    vec3 emissive;
    float metallic;
    float roughness;
    float occlusion; // The share of the ambient light that reaches it.
};

#endif
