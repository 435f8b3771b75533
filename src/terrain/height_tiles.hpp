#pragma once

#include "terrain/tile_store.hpp"

#include <cstdint>
#include <memory>
#include <span>

namespace keel {

/// The heights at the corners of one cell, which is two triangles that share the diagonal from north-west to
/// south-east. Points in it run from (0, 0) at the north-west to (1, 1).
struct Cell {
    double north_west, north_east, south_west, south_east;

    /// The rise over one cell along each axis, of the triangle under the point.
    glm::dvec2 slope_at(glm::dvec2 point) const {
        if (point.x >= point.y) return {north_east - north_west, south_east - north_east};
        return {south_east - south_west, south_west - north_west};
    }
    double height_at(glm::dvec2 point) const { return north_west + glm::dot(slope_at(point), point); }
};

struct HeightTile {
    float heights[TileLayout::tile_samples * TileLayout::tile_samples];
};

/// A grid of heights kept in square tiles. Past the edge of the grid, a tile repeats the last sample.
class HeightTiles : public TileStore<HeightTile> {
public:
    using RowEdit = FunctionRef<void(ivec2 first, std::span<float> heights)>;

    /// The first write must cover the whole grid.
    using TileStore::TileStore;

    const Tile& tile(ivec2 place) const { return *find_tile(place); }

    /// The north-west corner of a cell. The next row is `tile_samples` further on.
    const float* corner(ivec2 cell) const {
        const ivec2 within = cell & (tile_cells - 1);
        return tile(cell / tile_cells).heights + within.y * tile_samples + within.x;
    }
    Cell cell(ivec2 place) const {
        const float* first = corner(place);
        return {first[0], first[1], first[tile_samples], first[tile_samples + 1]};
    }
    float sample(ivec2 place) const {
        const auto [owner, index] = locate(place);
        return tile(owner).heights[index];
    }

    /// Replaces a rectangle of samples, given row by row, and returns the rectangle of tiles that changed.
    GridRect write(GridRect area, std::span<const float> heights);
    /// The same, in place and on several threads. A sample that is in two tiles is edited in each, and must come out
    /// the same.
    GridRect edit(GridRect area, RowEdit edit_row);
};

} // namespace keel
