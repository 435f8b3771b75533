#include "terrain/height_tiles.hpp"

namespace keel {

HeightTiles::HeightTiles(ivec2 samples)
    : samples_(samples), tiles_((cells() + (tile_cells - 1)) / tile_cells), tile_revisions_(tiles_.size()) {
    tiles_.whole().for_each_in_parallel([&](ivec2 place) { tiles_[place] = std::make_unique_for_overwrite<Tile>(); });
}

GridRect HeightTiles::write(GridRect area, std::span<const float> heights) {
    ++revision_;
    const GridRect touched_cells{area.begin - 1, area.end};
    const GridRect changed = touched_cells.clipped(cells()).coarsened(tile_cells);
    changed.for_each_in_parallel([&](ivec2 place) { write_tile(place, area, heights); });
    return changed;
}

void HeightTiles::write_tile(ivec2 place, GridRect area, std::span<const float> heights) {
    Tile& tile = *tiles_[place];
    const ivec2 origin = place * tile_cells;
    const GridRect part = GridRect{area.begin - origin, area.end - origin}.clipped(ivec2(tile_samples));
    const ivec2 real = glm::min(samples_ - origin, tile_samples);
    const auto row = [&](int y) { return tile.heights + y * tile_samples; };

    for (int y = part.begin.y; y < part.end.y; ++y) {
        const ivec2 source = origin + ivec2(part.begin.x, y) - area.begin;
        std::copy_n(&heights[source.y * area.size().x + source.x], part.size().x, row(y) + part.begin.x);
        std::fill(row(y) + real.x, row(y + 1), row(y)[real.x - 1]);
    }
    for (int y = real.y; y < tile_samples; ++y) std::copy_n(row(real.y - 1), tile_samples, row(y));
    tile_revisions_[place] = revision_;
}

} // namespace keel
