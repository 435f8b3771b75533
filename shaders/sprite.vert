#version 450
#extension GL_GOOGLE_include_directive : require

#include "sprite.glsl"

layout(push_constant) uniform SpriteBlock {
    SpriteConstants constants;
};

layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 across;
layout(location = 2) in vec3 down;
layout(location = 3) in uint flags;
layout(location = 4) in vec4 tint;
layout(location = 5) in vec4 region; // In texels; empty for all.

layout(location = 0) out vec2 tile_point;
layout(location = 1) flat out vec4 multiplier;
layout(location = 2) flat out vec4 shown;
layout(location = 3) flat out vec2 image_size;
layout(location = 4) flat out uint surface_flags;
layout(location = 5) out vec3 eye_relative;

vec2 size_of_image(uint slot) {
#define READ_SIZE(image) vec2(textureSize(image, 0))
    RETURN_FROM_SLOT(slot, READ_SIZE);
}

void main() {
    vec2 point = mix(constants.tiles.xy, constants.tiles.zw, bvec2(gl_VertexIndex & 1, gl_VertexIndex & 2));
    vec3 placed = corner + across * point.x + down * point.y;
    gl_Position = to_clip(placed);
    tile_point = point;
    multiplier = vec4(max(tint.rgb, 0), 1) * clamp(tint.a, 0, 1);
    vec2 size = size_of_image(flags & sprite_slot_mask);
    image_size = size;
    shown = region.z > 0 ? region : vec4(0, 0, size);
    surface_flags = flags;
    if (has_fog || water_veil_count > 0) eye_relative = placed;
}
