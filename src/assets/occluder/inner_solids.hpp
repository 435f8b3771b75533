#pragma once

#include "assets/occluder/closed_part.hpp"

namespace keel {

/// Up to `most` overlapping convex solids that fill much of a part. Each holds a point that the part winds round and
/// meets none of its triangles, so the part winds round all of it.
std::vector<Hull> inner_solids(const ClosedPart& part, double rounding, size_t most);

} // namespace keel
