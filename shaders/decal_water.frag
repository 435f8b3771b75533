#version 450
#extension GL_GOOGLE_include_directive : require

#include "view.glsl"

#include "decal.glsl"
#include "water_ray.glsl"

layout(location = 0) out vec4 pixel;

void main() {
    vec3 point = along_ray(surface_depth(1));
    pixel = decal_color(vec3(point.x, water.height, point.z));
}
