#version 450
#extension GL_GOOGLE_include_directive : require

#include "terrain_shared.h"
#include "view.glsl"

layout(early_fragment_tests) in;

layout(set = 0, binding = terrain_surface_binding) uniform sampler2D image;
layout(push_constant) uniform DecalBlock {
    DecalConstants decal;
};

layout(location = 0) in vec3 eye_relative;
layout(location = 1) in vec3 grid_point;
layout(location = 0) out vec4 pixel;

void main() {
    vec2 offset = eye_relative.xz - decal.center;
    vec2 from_center = vec2(dot(offset, decal.u_axis), dot(offset, decal.v_axis));
    vec4 color = unmultiplied(texture(image, from_center + 0.5)) * decal.tint;
    if (max(abs(from_center.x), abs(from_center.y)) > 0.5) discard;
    vec3 fog = fogged(vec3(0), eye_relative);
    pixel = vec4(fogged(color.rgb, eye_relative) - fog * (1 - decal.fog_share), color.a);
}
