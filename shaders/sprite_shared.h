// What C++ and GLSL must agree on for sprites.
#ifndef KEEL_SHADERS_SPRITE_SHARED_H
#define KEEL_SHADERS_SPRITE_SHARED_H

#include "shared.h"

#ifdef __cplusplus
namespace keel::shader {
#endif

// One call draws from up to this many textures, bound one after another.
const uint sprite_texture_slots = 8;
const uint sprite_texture_binding = 1;

// The bits of a sprite's flags. The lowest are its texture's slot.
const uint sprite_slot_mask = 7;
const uint sprite_additive = 8;
const uint sprite_mipmapped = 16;
const uint sprite_repeats_x = 32;
const uint sprite_repeats_y = 64;

// A sprite's parallelogram is drawn from `tiles.xy` to `tiles.zw` times its sides: 0 to 1 unless it repeats.
struct SpriteConstants {
    vec4 tiles;
};

#ifdef __cplusplus
} // namespace keel::shader
#endif

#endif
