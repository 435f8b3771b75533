#pragma once

#include "chart.hpp"

namespace broadside {

/// All the water that a ship can reach from one place, and the shortest way to each part of it.
class SeaLanes {
public:
    SeaLanes(const Chart& chart, vec2 start, float least_room = 14);

    /// Nearest first, by sea.
    const std::vector<vec2>& places() const { return places_; }
    /// The point to steer for, about `look_ahead` metres along the lane to `places()[index]`.
    vec2 waypoint_to(size_t index, float look_ahead) const;

private:
    std::vector<vec2> places_;
    std::vector<size_t> came_from_;
};

} // namespace broadside
