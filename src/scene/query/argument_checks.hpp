#pragma once

#include <keel/math/shapes.hpp>

#include "core/fail.hpp"

namespace keel {

inline void check_query_vector(const vec3& vector, const char* name, const char* call) {
    if (!is_finite(vector)) fail("{}: {} is NaN or infinite", call, name);
}

/// Infinity passes, as no limit.
inline void check_query_limit(float value, const char* name, const char* call) {
    if (!(value >= 0)) fail("{}: {} must be 0 or more, not {}", call, name, value);
}

inline void check_query_sphere(const Sphere& sphere, const char* call) {
    check_query_vector(sphere.center, "the centre", call);
    if (!(sphere.radius >= 0 && std::isfinite(sphere.radius))) {
        fail("{}: the radius must be finite and 0 or more, not {}", call, sphere.radius);
    }
}

} // namespace keel
