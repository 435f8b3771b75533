#pragma once

#include "terrain/heightfield.hpp"

namespace keel {

/// A stretch of a ray in grid space, within the grid's sides.
struct GridSegment {
    glm::dvec3 start;
    glm::dvec3 travel;
};

struct GridHit {
    double fraction; ///< Of the segment's travel.
    ivec2 cell;
    glm::dvec2 within; ///< The point in the cell.
};

/// Where the segment first touches the ground. None slips between triangles.
std::optional<GridHit> first_ground_hit(const Heightfield& field, const GridSegment& segment);
/// Whether any point of the segment is below the surface.
bool passes_under_ground(const Heightfield& field, const GridSegment& segment);

} // namespace keel
