#include "terrain/paint_tiles.hpp"

namespace keel {

PaintWeights PaintTiles::sample(ivec2 place) const {
    const auto [owner, index] = locate(place);
    return tile(owner) ? tile(owner)->weights[index] : PaintWeights{};
}

void PaintTiles::write(GridRect area, std::span<const PaintWeights> weights) {
    edit(area, copying_rows(area, weights));
}

void PaintTiles::edit(GridRect area, RowEdit edit_row) {
    edit_tiles(area, [&](std::unique_ptr<Tile>& tile, ivec2 origin, GridRect part) {
        if (!tile) tile = std::make_unique<Tile>();
        for (int y = part.begin.y; y < part.end.y; ++y) {
            PaintWeights* row = tile->weights + y * tile_samples;
            edit_row(origin + ivec2(part.begin.x, y), {row + part.begin.x, row + part.end.x});
        }
    });
}

} // namespace keel
