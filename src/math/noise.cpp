#include <keel/math/noise.hpp>

#include "core/fail.hpp"

#include <cmath>

namespace keel {
namespace {

/// From -1 to 1.
float noise_lattice_value(uint32_t column, uint32_t row, uint32_t seed) {
    // Wellons's "lowbias32" mixer.
    uint32_t bits = column * 0x9e3779b1U + row * 0x85ebca77U + seed;
    bits = (bits ^ (bits >> 16)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bU;
    return static_cast<float>(bits >> 8) * 0x1p-23f - 1;
}

float noise_octave(vec2 point, uint32_t seed) {
    const vec2 corner = glm::floor(point);
    const glm::uvec2 cell(glm::i64vec2{corner});
    const vec2 eased = glm::smoothstep(vec2(0), vec2(1), point - corner);
    const auto along_row = [&](uint32_t row) {
        return glm::mix(noise_lattice_value(cell.x, row, seed), noise_lattice_value(cell.x + 1, row, seed), eased.x);
    };
    return glm::mix(along_row(cell.y), along_row(cell.y + 1), eased.y);
}

} // namespace

float noise(vec2 point, uint32_t seed, int octaves) {
    if (!std::isfinite(point.x) || !std::isfinite(point.y)) fail("noise: the point is NaN or infinite");
    if (octaves < 1 || octaves > max_noise_octaves) {
        fail("noise: the octaves must be within 1..{}, not {}", max_noise_octaves, octaves);
    }
    // Floats this large are far too coarse to show noise, and every octave's cells still have a number.
    constexpr float farthest = 1e15f;
    point = glm::clamp(point, -farthest, farthest);
    // Twice as fine, and turned to hide the lattice.
    const glm::mat2 next_octave(1.6f, 1.2f, -1.2f, 1.6f);
    float share = static_cast<float>(1 << (octaves - 1)) / static_cast<float>((1 << octaves) - 1);
    float sum = 0;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += share * noise_octave(point, seed);
        point = next_octave * point;
        share /= 2;
    }
    return sum;
}

} // namespace keel
