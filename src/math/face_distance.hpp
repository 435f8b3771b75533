#pragma once

#include "math/precise_shapes.hpp"

#include <optional>

namespace keel::precise {

/// How a face lies to a capsule.
struct Gap {
    Point point{0};        ///< The face's nearest.
    Point normal{0, 1, 0}; ///< The unit way out for the capsule. For a centre on the face, its front.
    double width = 0;      ///< Negative where they overlap.
};

Gap gap_between(const Capsule& capsule, const Face& face);

/// Where a moving capsule first touches a face.
struct Touch {
    Gap gap;
    double distance = 0;
};

/// Motion whose sine to a surface is under this runs along it. It is more than floats lose of a direction.
inline constexpr double grazing_sine = 1e-6;

/// `direction` is of unit length. A capsule that overlaps the face touches it at once, if it is heading deeper, or else
/// never.
std::optional<Touch> first_touch(Capsule capsule, const Point& direction, double limit, const Face& face);

/// No more than the distance at which the capsule touches anything in the block. Infinity if it never does.
double least_travel(const Capsule& capsule, const Point& direction, const Block& block);

} // namespace keel::precise
