#include "grid.hpp"

namespace broadside {

Grid::Grid(ivec2 points, float cell_size, FunctionRef<float(vec2)> value_at)
    : size(points), cell(cell_size), values(static_cast<size_t>(points.x) * points.y) {
    for (int row = 0; row < size.y; ++row) {
        for (int column = 0; column < size.x; ++column) at(column, row) = value_at(place_of(column, row));
    }
}

float Grid::distance_to_edge(vec2 place) const {
    const vec2 room = reach() - glm::abs(place);
    return std::min(room.x, room.y);
}

float Grid::at(vec2 place) const {
    const vec2 point = glm::clamp((place + reach()) / cell, vec2(0), vec2(size - 1));
    const ivec2 corner = glm::min(ivec2(point), size - 2);
    const vec2 blend = point - vec2(corner);
    const auto along_row = [&](int row) { return glm::mix(at(corner.x, row), at(corner.x + 1, row), blend.x); };
    return glm::mix(along_row(corner.y), along_row(corner.y + 1), blend.y);
}

} // namespace broadside
