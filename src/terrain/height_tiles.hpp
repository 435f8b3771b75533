#pragma once

#include "terrain/grid.hpp"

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

/// A grid of heights kept in square tiles. A tile repeats the samples on its far edges, so that all four corners of a
/// cell are in one tile; past the edge of the grid it repeats the last sample.
class HeightTiles {
public:
    static constexpr int tile_cells = 64;
    static constexpr int tile_samples = tile_cells + 1;

    struct Tile {
        float heights[tile_samples * tile_samples];
    };

    /// The heights are undefined until written.
    explicit HeightTiles(ivec2 samples);

    ivec2 samples() const { return samples_; }
    ivec2 cells() const { return samples_ - 1; }
    ivec2 tile_count() const { return tiles_.size(); }
    const Tile& tile(ivec2 place) const { return *tiles_[place]; }
    /// How many writes there have been.
    uint64_t revision() const { return revision_; }
    /// Which of them last touched a tile.
    uint64_t revision(ivec2 place) const { return tile_revisions_[place]; }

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
        const ivec2 owner = glm::min(place / tile_cells, tile_count() - 1);
        const ivec2 within = place - owner * tile_cells;
        return tile(owner).heights[within.y * tile_samples + within.x];
    }

    /// Replaces a rectangle of samples, given row by row, and returns the rectangle of tiles that changed.
    GridRect write(GridRect area, std::span<const float> heights);

private:
    void write_tile(ivec2 place, GridRect area, std::span<const float> heights);

    ivec2 samples_;
    Grid<std::unique_ptr<Tile>> tiles_;
    Grid<uint64_t> tile_revisions_;
    uint64_t revision_ = 0;
};

} // namespace keel
