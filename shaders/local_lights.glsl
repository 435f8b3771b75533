// Finds the point and spot lights that reach a point, which need not be in view. See lighting.glsl for its use.

#include "light_shared.h"

layout(constant_id = has_local_lights_id) const bool has_local_lights = false;

layout(set = 0, binding = local_lights_binding, std140) uniform LocalLightsBlock {
    LocalLight local_lights[max_local_lights];
};

layout(set = 0, binding = light_grid_binding, std140) uniform LightGridBlock {
    LightGrid light_grid;
};

// Light as it reaches a surface that faces it.
struct ArrivingLight {
    vec3 toward;
    vec3 color;
};

struct LightSearch {
    uvec3 slabs; // Where the point's three slabs start.
    uint words;  // A bit for each word that is still to be read.
    uint word;
    uint lights; // A bit for each light of `word` that is still to be taken.
};

uint bits_of_all_slabs(uvec3 slabs, uint word) {
    uvec3 row = (slabs + word) / 4;
    uvec3 column = (slabs + word) % 4;
    return light_grid.words[row.x][column.x] & light_grid.words[row.y][column.y] & light_grid.words[row.z][column.z];
}

LightSearch search_lights(vec3 eye_relative) {
    vec3 place = sign(eye_relative) * sqrt(abs(eye_relative)) * light_grid.scale.xyz + light_grid.offset.xyz;
    uvec3 slab = uvec3(clamp(ivec3(clamp(place, 0, light_slabs)), 0, int(light_slabs) - 1));
    uvec3 slabs = (slab + uvec3(0, 1, 2) * light_slabs) * words_in_slab;
    return LightSearch(slabs, bits_of_all_slabs(slabs, 0), 0, 0);
}

uint take_lowest_bit(inout uint bits) {
    uint lowest = uint(findLSB(bits));
    bits &= bits - 1;
    return lowest;
}

void read_light_word(inout LightSearch search) {
    search.word = take_lowest_bit(search.words);
    search.lights = bits_of_all_slabs(search.slabs, 1 + search.word);
}

// The falloff and the cone are those of glTF's KHR_lights_punctual.
ArrivingLight take_light(inout LightSearch search, vec3 eye_relative) {
    const float least_square_metres = 1e-6;
    LocalLight light = local_lights[search.word * lights_in_word + take_lowest_bit(search.lights)];
    vec3 offset = light.place.xyz - eye_relative;
    float square_metres = max(dot(offset, offset), least_square_metres);
    float nearness = inversesqrt(square_metres);
    vec3 toward = offset * nearness;
    float spent = square_metres * light.place.w;
    float in_cone = clamp(dot(light.cone.xyz, toward) + light.cone.w, 0, 1);
    float share = max(1 - spent * spent, 0) * nearness * nearness * in_cone * in_cone;
    return ArrivingLight(toward, light.color.rgb * share);
}
