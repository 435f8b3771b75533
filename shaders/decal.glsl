// What the fragment shaders of decals share. Include it after view.glsl.

#include "decal_shared.h"

layout(early_fragment_tests) in;

layout(set = 0, binding = decal_image_binding) uniform sampler2D decal_image;
layout(set = 0, binding = decal_binding, std140) uniform DecalBlock {
    DecalUniforms decal;
};

// Discards what is outside the decal.
vec4 decal_color(vec3 eye_relative) {
    vec2 offset = eye_relative.xz - decal.center;
    vec2 from_center = vec2(dot(offset, decal.u_axis), dot(offset, decal.v_axis));
    vec4 color = unmultiplied(texture(decal_image, from_center + 0.5)) * decal.tint;
    if (max(abs(from_center.x), abs(from_center.y)) > 0.5 || eye_relative.y < decal.lowest) discard;
    vec3 fog = fogged(vec3(0), eye_relative);
    return vec4(fogged(color.rgb, eye_relative) - fog * (1 - decal.fog_share), color.a);
}
