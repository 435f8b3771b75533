#include "noise.hpp"

namespace broadside {
namespace {

constexpr uint32_t seed_spacing = 0x9e3779b9;

float lattice_noise(vec2 place, uint32_t seed) {
    const ivec2 cell(glm::floor(place));
    const vec2 blend = glm::smoothstep(0.0f, 1.0f, glm::fract(place));
    const auto along_row = [&](int row) {
        // A generator's first draw is a hash of its seed.
        const uint32_t first = Random((seed - 1) * seed_spacing + row).bits() + cell.x - seed_spacing;
        return glm::mix(Random(first).range(0, 1), Random(first + 1).range(0, 1), blend.x);
    };
    return glm::mix(along_row(cell.y), along_row(cell.y + 1), blend.y) * 2 - 1;
}

} // namespace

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
