#pragma once

#include "assets/occluder/closed_part.hpp"

namespace keel {

/// The points of a coarse grid that the part winds round and that are behind its limits, the deepest first.
std::vector<glm::dvec3> inner_points(const ClosedPart& part);

} // namespace keel
