#pragma once

#include "assets/detail/level_surface.hpp"
#include "assets/detail/shown_set.hpp"

namespace keel {

struct Deviation {
    /// At least the distance that was asked for. Infinity if it is many times that.
    float distance = 0;
    /// The triangles of the source near which it is more than was asked for.
    std::vector<uint32_t> spoiled;
};

/// The triangles, and the middles of edges, that are known to look as one source does within one likeness. Tries at a
/// level share it, because they differ in few triangles.
struct ShownBySource {
    explicit ShownBySource(const LevelSurface& source);

    ShownSet<3> triangles;
    ShownSet<2> edges;
};

/// Measures, at sample points, how far `simpler` is from `source`: each point of the source must be near the simpler
/// surface, and each point of that must look as the source does somewhere near. So a detail that is narrower than the
/// distance may go, but not one that is wider. The `pinned` triangles of the source are the last of `simpler`.
Deviation measure_deviation(LevelSurface& source, LevelSurface& simpler, const std::vector<bool>& pinned,
                            const Likeness& wanted, ShownBySource& known);

} // namespace keel
