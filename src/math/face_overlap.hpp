#pragma once

#include <keel/math/geometry.hpp>

#include "math/precise_shapes.hpp"

namespace keel::precise {

bool overlaps(const Block& a, const Block& b);
bool overlaps(const Block& block, const Face& face);

/// A view cone, made ready for many tests.
class Cone {
public:
    /// The direction is not zero, and neither the width nor the range is negative.
    explicit Cone(const ViewCone& cone);

    Block bounds() const;
    /// False only if it holds no point of the block.
    bool may_overlap(const Block& block) const;
    bool overlaps(const Face& face) const;

private:
    // These take points relative to the eye.
    bool is_within_angle(const Point& point) const;
    bool meets_edge(const Point& from, const Point& to) const;
    bool meets_inside(const Face& face) const;

    Point eye_;
    Point direction_;
    double range_;
    double cosine_; ///< Of half the width.
    double sine_;
};

} // namespace keel::precise
