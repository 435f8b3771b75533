#pragma once

#include "compass.hpp"

#include <cstdint>

namespace broadside {

/// Random numbers that are the same on every platform, which the standard distributions are not.
class Dice {
public:
    explicit Dice(uint32_t seed) : state_(seed) {}

    float between(float low, float high);
    Angle heading() { return degrees(between(0, 360)); }
    /// A place within `reach` of the origin along each axis.
    vec2 place(vec2 reach);

private:
    uint32_t state_;
};

/// Smooth noise within -1..1 whose largest features are about 1 apart. Each octave adds finer ones.
float noise(vec2 place, uint32_t seed, int octaves = 1);

} // namespace broadside
