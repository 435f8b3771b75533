#pragma once

#include <cmath>

namespace keel {

/// The share of a gap that closes in `dt` seconds at `rate` per second, however that time is cut into steps.
inline float damping_share(float rate, float dt) {
    return dt > 0 ? -std::expm1(-rate * dt) : 0;
}

/// Moves `value` toward `target`, never past it. At rate 5, 99% of the way takes just under a second.
template <class T>
T damp(const T& value, const T& target, float rate, float dt) {
    return value + (target - value) * damping_share(rate, dt);
}

} // namespace keel
