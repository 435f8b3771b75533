#pragma once

#include <keel/math/types.hpp>

#include <cstdint>

namespace keel {

inline constexpr int max_noise_octaves = 8;

/// Smooth value noise within -1..1, whose largest features are about 1 apart. Each further octave adds features of half
/// the size and strength. Throws for a point that is not finite, or octaves outside 1..max_noise_octaves.
float noise(vec2 point, uint32_t seed = 0, int octaves = 1);

} // namespace keel
