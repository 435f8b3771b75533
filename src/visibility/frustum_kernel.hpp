#pragma once

#include <keel/math/view.hpp>

#include "scene/propagate_kernel.hpp"

namespace keel {

/// One bit for each of 64 spheres in a row.
struct SphereMasks {
    uint64_t touching; ///< Not wholly outside any plane.
    uint64_t inside;   ///< Wholly inside every plane.
};

/// Tests `masks.size()` blocks of 64 spheres.
void classify_spheres(const Frustum& frustum, const WorldSphere* spheres, std::span<SphereMasks> masks);

} // namespace keel
