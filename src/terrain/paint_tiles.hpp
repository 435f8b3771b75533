#pragma once

#include "terrain/height_tiles.hpp"

#include <array>

namespace keel {

/// How much of each layer is painted on one sample, out of 255. The sum is at most 255, and what is left over goes to
/// the slope and height rules.
using PaintWeights = std::array<uint8_t, 8>;

/// The paint on each height sample, in tiles that lie exactly on those of `HeightTiles` and likewise repeat the samples
/// on their far edges. A tile exists only once it has been written. Past the edge of the grid it holds no paint.
class PaintTiles {
public:
    static constexpr int tile_cells = HeightTiles::tile_cells;
    static constexpr int tile_samples = HeightTiles::tile_samples;

    struct Tile {
        PaintWeights weights[tile_samples * tile_samples];
    };

    explicit PaintTiles(const HeightTiles& heights);

    ivec2 tile_count() const { return tiles_.size(); }
    /// Null where nothing has ever been painted.
    const Tile* tile(ivec2 place) const { return tiles_[place].get(); }
    /// How many writes there have been.
    uint64_t revision() const { return revision_; }
    /// Which of them last touched a tile, or 0.
    uint64_t revision(ivec2 place) const { return tile_revisions_[place]; }

    PaintWeights sample(ivec2 place) const;
    /// Replaces a rectangle of samples within the grid, given row by row.
    void write(GridRect area, std::span<const PaintWeights> weights);

private:
    void write_tile(ivec2 place, GridRect area, std::span<const PaintWeights> weights);

    Grid<std::unique_ptr<Tile>> tiles_;
    Grid<uint64_t> tile_revisions_;
    uint64_t revision_ = 0;
};

} // namespace keel
