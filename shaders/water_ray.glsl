// The ray through a pixel of water. It is at `ray_origin + depth * ray_step` from the eye.

#include "water_shared.h"

layout(set = 0, binding = water_binding, std140) uniform WaterBlock {
    WaterUniforms water;
};

layout(location = 0) in vec3 ray_origin;
layout(location = 1) in vec3 ray_step;

// How far ahead the ray meets the surface, if it is on the `side` (1 above, -1 below) from which it can.
float surface_depth(float side) {
    return side * (ray_origin.y - water.height) / max(-side * ray_step.y, 1e-6);
}

vec3 along_ray(float depth) {
    return ray_origin + depth * ray_step;
}
