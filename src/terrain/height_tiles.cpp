#include "terrain/height_tiles.hpp"

namespace keel {

GridRect HeightTiles::write(GridRect area, std::span<const float> heights) {
    return edit(area, copying_rows(area, heights));
}

GridRect HeightTiles::edit(GridRect area, RowEdit edit_row) {
    return edit_tiles(area, [&](std::unique_ptr<Tile>& tile, ivec2 origin, GridRect part) {
        if (!tile) tile = std::make_unique_for_overwrite<Tile>();
        const ivec2 real = glm::min(samples() - origin, tile_samples);
        const auto row = [&](int y) { return tile->heights + y * tile_samples; };
        for (int y = part.begin.y; y < part.end.y; ++y) {
            edit_row(origin + ivec2(part.begin.x, y), {row(y) + part.begin.x, row(y) + part.end.x});
            std::fill(row(y) + real.x, row(y + 1), row(y)[real.x - 1]);
        }
        for (int y = real.y; y < tile_samples; ++y) std::copy_n(row(real.y - 1), tile_samples, row(y));
    });
}

} // namespace keel
