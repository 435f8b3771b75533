#pragma once

#include <keel/math/types.hpp>

#include "core/fail.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace keel {

/// The rise of ground that has no scale of its own: an eighth of its longer side.
inline float default_relief(ivec2 samples, vec2 cell_size) {
    const vec2 extent = vec2(samples - 1) * cell_size;
    return std::max(extent.x, extent.y) / 8;
}

inline void check_relief(std::optional<float> height, std::string_view name) {
    if (height && !(*height >= 0 && std::isfinite(*height))) {
        fail("{}: the terrain's height must be finite and at least 0, not {}", name, *height);
    }
}

} // namespace keel
