#pragma once

#include <keel/math/angle.hpp>
#include <keel/math/types.hpp>

#include "core/fail.hpp"

// What aiming and steering check before they change a node.
namespace keel::motion {

inline void check_target(const vec3& target, const char* call) {
    if (!is_finite(target)) fail("{}: the target is NaN or infinite", call);
}

/// Infinity passes, as no limit.
inline void check_limit(float value, const char* name, const char* call) {
    if (!(value >= 0)) fail("{}: {} must be 0 or more, not {}", call, name, value);
}

inline void check_amount(float value, const char* name, const char* call) {
    if (!(value >= 0 && std::isfinite(value))) fail("{}: {} must be finite and 0 or more, not {}", call, name, value);
}

/// How far a turn at `speed` gets in `dt`. One with no limit gets there even in no time.
inline Angle turning_step(Angle speed, float dt) {
    return std::isinf(speed.radians()) ? speed : speed * dt;
}

} // namespace keel::motion
