// What the sprite shaders share.

#include "sprite_shared.h"
#include "view.glsl"

layout(constant_id = first_free_constant_id) const uint slots_used = 1;
layout(constant_id = first_free_constant_id + 1) const bool has_regions = false;

layout(set = 0, binding = sprite_texture_binding) uniform sampler2D image_0;
layout(set = 0, binding = sprite_texture_binding + 1) uniform sampler2D image_1;
layout(set = 0, binding = sprite_texture_binding + 2) uniform sampler2D image_2;
layout(set = 0, binding = sprite_texture_binding + 3) uniform sampler2D image_3;
layout(set = 0, binding = sprite_texture_binding + 4) uniform sampler2D image_4;
layout(set = 0, binding = sprite_texture_binding + 5) uniform sampler2D image_5;
layout(set = 0, binding = sprite_texture_binding + 6) uniform sampler2D image_6;
layout(set = 0, binding = sprite_texture_binding + 7) uniform sampler2D image_7;

// Returns `READ(image)` for the image in `slot`. Indexing an array of them would need a feature that not all devices have.
#define RETURN_FROM_SLOT(slot, READ)                       \
    if (slots_used > 1 && slot == 1) return READ(image_1); \
    if (slots_used > 2 && slot == 2) return READ(image_2); \
    if (slots_used > 3 && slot == 3) return READ(image_3); \
    if (slots_used > 4 && slot == 4) return READ(image_4); \
    if (slots_used > 5 && slot == 5) return READ(image_5); \
    if (slots_used > 6 && slot == 6) return READ(image_6); \
    if (slots_used > 7 && slot == 7) return READ(image_7); \
    return READ(image_0)
