#pragma once

#include "compass.hpp"

#include <cstdint>

namespace broadside {

/// Smooth noise within -1..1 whose largest features are about 1 apart. Each octave adds finer ones.
float noise(vec2 place, uint32_t seed, int octaves = 1);

} // namespace broadside
