#pragma once

#include "visibility/occlusion/coverage.hpp"
#include "visibility/occlusion/placed_hull.hpp"

namespace keel {

/// Convex areas of the picture, each the points inside some half-planes.
class SeamAreas {
public:
    void clear();

    /// Bounds the area that is being made.
    void add_side(const HalfPlane& side) { sides_.push_back(side); }
    /// Starts the next area. Returns whether the one before has no sides, and so is everything.
    bool finish_area();
    void discard_area() { sides_.resize(starts_.back()); }

    /// Whether each point of `cells` is in one of the areas. False too if finding out would take long.
    bool cover(CellRect cells) const;

private:
    struct Polygon;

    std::span<const HalfPlane> sides_of(size_t area) const;
    bool cover(Polygon rest, size_t first_area, int& cuts_left) const;

    std::vector<HalfPlane> sides_;
    std::vector<size_t> starts_{0};
};

} // namespace keel
