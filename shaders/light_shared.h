// What C++ and GLSL must agree on for point and spot lights. Each block fits the 16 KB that every device allows.
#ifndef KEEL_SHADERS_LIGHT_SHARED_H
#define KEEL_SHADERS_LIGHT_SHARED_H

#include "shared.h"

#ifdef __cplusplus
namespace keel::shader {
using glm::uvec4;
#endif

const uint lights_in_word = 32;
const uint light_words = 10;
const uint max_local_lights = light_words * lights_in_word;

struct LocalLight {
    vec4 place; // xyz: relative to the eye. w: 1 / range^2.
    vec4 color;
    vec4 cone; // The share within it is the square of dot(xyz, unit direction to the light) + w, kept within 0..1.
};

// Each axis of the world is cut into slabs, which are thinner near the eye. A slab has a bit for each light that
// reaches it, after one word that says which of those words are not zero. The outermost slabs are empty.
const uint light_slabs = 120;
const uint words_in_slab = 1 + light_words;

struct LightGrid {
    // On each axis, a point is in the slab `sign(x) * sqrt(abs(x)) * scale + offset`.
    vec4 scale;
    vec4 offset;
    uvec4 words[3 * light_slabs * words_in_slab / 4];
};

#ifdef __cplusplus
} // namespace keel::shader
#endif

#endif
