#pragma once

#include "compass.hpp"

#include <vector>

namespace broadside {

/// A number at each point of a square lattice centred on the origin, laid out as a terrain's heights are.
struct Grid {
    ivec2 size{0};
    float cell = 1; ///< Metres between points.
    std::vector<float> values;

    /// Fills it with `value_at(place)`.
    Grid(ivec2 points, float cell_size, FunctionRef<float(vec2)> value_at);

    /// Metres from the centre to the edges.
    vec2 reach() const { return vec2(size - 1) * cell / 2.0f; }
    vec2 place_of(int column, int row) const { return vec2(column, row) * cell - reach(); }
    /// Metres to the nearest edge; negative outside.
    float distance_to_edge(vec2 place) const;

    float& at(int column, int row) { return values[row * size.x + column]; }
    float at(int column, int row) const { return values[row * size.x + column]; }
    /// Blended between the nearest points. Outside, the value at the edge.
    float at(vec2 place) const;
};

} // namespace broadside
