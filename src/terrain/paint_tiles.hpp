#pragma once

#include "terrain/height_tiles.hpp"

#include <array>

namespace keel {

/// How much of each layer is painted on one sample, out of 255. The sum is at most 255, and what is left over goes to
/// the slope and height rules.
using PaintWeights = std::array<uint8_t, 8>;

struct PaintTile {
    PaintWeights weights[TileLayout::tile_samples * TileLayout::tile_samples];
};

/// The paint on each height sample, in tiles that lie exactly on those of `HeightTiles`. A tile exists only once it has
/// been written. Past the edge of the grid it holds no paint.
class PaintTiles : public TileStore<PaintTile> {
public:
    using RowEdit = FunctionRef<void(ivec2 first, std::span<PaintWeights> weights)>;

    explicit PaintTiles(const HeightTiles& heights) : TileStore(heights.samples()) {}

    /// Null where nothing has ever been painted.
    const Tile* tile(ivec2 place) const { return find_tile(place); }
    PaintWeights sample(ivec2 place) const;

    /// Replaces a rectangle of samples within the grid, given row by row.
    void write(GridRect area, std::span<const PaintWeights> weights);
    /// As `HeightTiles::edit`.
    void edit(GridRect area, RowEdit edit_row);
};

} // namespace keel
