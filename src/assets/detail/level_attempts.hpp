#pragma once

#include "assets/detail/level_surface.hpp"
#include "assets/detail_levels.hpp"

namespace keel {

struct LevelGoal {
    Likeness likeness;
    size_t most_indices;
    /// As multiples of the likeness's distance: the error that ends the search, and the most that will do.
    float good_excess;
    float most_excess;
};

/// Simplifies `source`, measures the result, pins the triangles where it strays too far, and tries again. The error is
/// measured from `source`. Nothing if no attempt meets the goal.
std::optional<DetailLevel> attempt_level(const MeshData& mesh, std::span<const uint32_t> source, const LevelGoal& goal);

} // namespace keel
