#include "sea_lanes.hpp"

namespace broadside {

// A breadth-first search over a lattice.
SeaLanes::SeaLanes(const Chart& chart, vec2 start, float least_room) : places_{start}, came_from_{0} {
    const float spacing = 4 * chart.heights().cell;
    const ivec2 size = chart.heights().size / 4 + 2;
    std::vector<bool> is_reached(static_cast<size_t>(size.x) * size.y);
    for (size_t next = 0; next < places_.size(); ++next) {
        for (const vec2 step : {vec2(1, 0), {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
            const vec2 cell = glm::round((places_[next] + chart.heights().reach()) / spacing) + step;
            const vec2 place = cell * spacing - chart.heights().reach();
            if (chart.heights().distance_to_edge(place) < least_room) continue;
            const int index = static_cast<int>(cell.y) * size.x + static_cast<int>(cell.x);
            if (is_reached[index] || chart.offshore(place) < least_room) continue;
            is_reached[index] = true;
            places_.push_back(place);
            came_from_.push_back(next);
        }
    }
}

vec2 SeaLanes::waypoint_to(size_t index, float look_ahead) const {
    vec2 waypoint = places_[index];
    for (; index != 0; index = came_from_[index]) {
        if (glm::distance(places_[index], places_[0]) > look_ahead) waypoint = places_[index];
    }
    return waypoint;
}

} // namespace broadside
