#version 450
#extension GL_GOOGLE_include_directive : require

#include "view.glsl"
#include "sky.glsl"

layout(constant_id = has_stars_id) const bool has_stars = false;

layout(early_fragment_tests) in;

layout(location = 0) in vec3 direction;
layout(location = 0) out vec4 pixel;

vec3 sun_disc(vec3 toward) {
    const float radius = 0.016;
    const float brightness = 8;
    vec3 offset = toward - view.toward_light[0].xyz;
    float cover = clamp(4 - dot(offset, offset) * (4 / (radius * radius)), 0, 1) * clamp(toward.y * 500, 0, 1);
    return cover * min(brightness * view.light_color[0].rgb, 1);
}

// Space is cut into cubes, and a few of those that the dome passes through have a star in the middle.
float starlight(vec3 toward) {
    const float cubes_to_dome = 130;
    const float share_with_star = 0.03;
    vec3 cube = floor(toward * cubes_to_dome);
    uvec3 parts = uvec3(ivec3(cube)) * uvec3(0x9e3779b1u, 0x85ebca77u, 0xc2b2ae3du);
    uint hash = parts.x ^ parts.y ^ parts.z;
    float chance = float(int((hash * (hash ^ (hash >> 15))) >> 8)) * exp2(-24.0);
    float brightness = max(1 - chance / share_with_star, 0);
    vec3 offset = toward * cubes_to_dome - cube - 0.5;
    float cover = max(1 - 9 * dot(offset, offset), 0);
    return brightness * brightness * cover * cover * clamp(toward.y * 4, 0, 1);
}

void main() {
    vec3 toward = normalize(direction);
    vec3 color = sky_toward(toward);
    if (light_count > 0) color += sun_disc(toward);
    if (has_stars) color += starlight(toward) * view.stars.x;
    pixel = vec4(color, 1);
}
