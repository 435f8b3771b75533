#include "terrain/paint_tiles.hpp"

namespace keel {

PaintTiles::PaintTiles(const HeightTiles& heights) : tiles_(heights.tile_count()), tile_revisions_(tiles_.size()) {}

PaintWeights PaintTiles::sample(ivec2 place) const {
    const ivec2 owner = glm::min(place / tile_cells, tile_count() - 1);
    const ivec2 within = place - owner * tile_cells;
    return tiles_[owner] ? tiles_[owner]->weights[within.y * tile_samples + within.x] : PaintWeights{};
}

void PaintTiles::write(GridRect area, std::span<const PaintWeights> weights) {
    ++revision_;
    const GridRect touched_cells{area.begin - 1, area.end};
    const GridRect changed = touched_cells.clipped(tile_count() * tile_cells).coarsened(tile_cells);
    changed.for_each_in_parallel([&](ivec2 place) { write_tile(place, area, weights); });
}

void PaintTiles::write_tile(ivec2 place, GridRect area, std::span<const PaintWeights> weights) {
    if (!tiles_[place]) tiles_[place] = std::make_unique<Tile>();
    const ivec2 origin = place * tile_cells;
    const GridRect part = GridRect{area.begin - origin, area.end - origin}.clipped(ivec2(tile_samples));
    for (int y = part.begin.y; y < part.end.y; ++y) {
        const ivec2 source = origin + ivec2(part.begin.x, y) - area.begin;
        std::copy_n(&weights[source.y * area.size().x + source.x], part.size().x,
                    &tiles_[place]->weights[y * tile_samples + part.begin.x]);
    }
    tile_revisions_[place] = revision_;
}

} // namespace keel
