#include "chance.hpp"

namespace broadside {
namespace {

constexpr uint32_t golden_ratio_bits = 0x9e3779b9;

// MurmurHash3's finaliser.
uint32_t scramble(uint32_t bits) {
    bits = (bits ^ bits >> 16) * 0x85ebca6b;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35;
    return bits ^ bits >> 16;
}

float to_fraction(uint32_t bits) {
    return static_cast<float>(bits >> 8) * 0x1p-24f;
}

float lattice_noise(vec2 place, uint32_t seed) {
    const ivec2 cell(glm::floor(place));
    const vec2 blend = glm::smoothstep(0.0f, 1.0f, glm::fract(place));
    const auto along_row = [&](int row) {
        const uint32_t first = scramble(seed * golden_ratio_bits + row) + cell.x;
        return glm::mix(to_fraction(scramble(first)), to_fraction(scramble(first + 1)), blend.x);
    };
    return glm::mix(along_row(cell.y), along_row(cell.y + 1), blend.y) * 2 - 1;
}

} // namespace

float Dice::between(float low, float high) {
    state_ += golden_ratio_bits;
    return glm::mix(low, high, to_fraction(scramble(state_)));
}

vec2 Dice::place(vec2 reach) {
    return {between(-reach.x, reach.x), between(-reach.y, reach.y)};
}

float noise(vec2 place, uint32_t seed, int octaves) {
    float sum = 0;
    float total_weight = 0;
    float weight = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += weight * lattice_noise(place, seed + octave);
        total_weight += weight;
        weight /= 2;
        // Twice as fine, and turned so that the lattices do not line up.
        place = {1.6f * place.x - 1.2f * place.y, 1.2f * place.x + 1.6f * place.y};
    }
    return sum / total_weight;
}

} // namespace broadside
