#include "render/terrain_images.hpp"

#include "terrain_shared.h"

#include <array>

namespace keel {
namespace {

constexpr int tile_cells = HeightTiles::tile_cells;
constexpr int tile_samples = HeightTiles::tile_samples;
constexpr int page_tiles = 1 << shader::terrain_page_shift;
static_assert(tile_cells == 1 << shader::terrain_tile_shift);

// Down to one texel a tile, so that each tile's mipmaps are its own.
constexpr int slope_levels = shader::terrain_tile_shift + 1;
// About 25 MB.
constexpr int most_staged_tiles = 4 * page_tiles * page_tiles;

/// Texels of two bytes: the slope along X, then along Z.
using SlopeLevel = Grid<std::array<uint8_t, 2>>;

uint8_t slope_byte(float slope) {
    // Just short of the reach, which would stand for an infinite slope.
    constexpr float most = shader::terrain_slope_reach - 1;
    const float squeezed = slope / (1 + std::abs(slope)) * shader::terrain_slope_reach;
    constexpr float rounding_offset = shader::terrain_slope_level + 0.5f;
    return static_cast<uint8_t>(std::min(std::max(squeezed, -most), most) + rounding_offset);
}

/// Each texel is the mean slope of a cell's two triangles. Past the grid's edge the last cell repeats.
void encode_tile_slopes(const HeightTiles& tiles, ivec2 place, float slope_unit, SlopeLevel& level, ivec2 corner) {
    const ivec2 real = glm::min(tiles.cells() - place * tile_cells, tile_cells);
    const float scale = 0.5f / slope_unit;
    for (int y = 0; y < tile_cells; ++y) {
        const float* north = tiles.tile(place).heights + std::min(y, real.y - 1) * tile_samples;
        const float* south = north + tile_samples;
        std::array<SlopeLevel::Value, tile_cells> row;
        for (int x = 0; x < tile_cells; ++x) {
            row[x][0] = slope_byte(((north[x + 1] - north[x]) + (south[x + 1] - south[x])) * scale);
            row[x][1] = slope_byte(((south[x] - north[x]) + (south[x + 1] - north[x + 1])) * scale);
        }
        std::fill(row.begin() + real.x, row.end(), row[real.x - 1]);
        std::ranges::copy(row, &level[corner + ivec2(0, y)]);
    }
}

void halve_slopes(const SlopeLevel& fine, SlopeLevel& coarse, GridRect area) {
    for (int y = area.begin.y; y < area.end.y; ++y) {
        const SlopeLevel::Value* north = &fine[{0, 2 * y}];
        const SlopeLevel::Value* south = &fine[{0, 2 * y + 1}];
        SlopeLevel::Value* row = &coarse[{0, y}];
        for (int x = area.begin.x; x < area.end.x; ++x) {
            for (int axis = 0; axis < 2; ++axis) {
                const int sum =
                    north[2 * x][axis] + north[2 * x + 1][axis] + south[2 * x][axis] + south[2 * x + 1][axis];
                // Halves round up and down by turns, or each level would tilt the ground a little more.
                row[x][axis] = static_cast<uint8_t>((sum + 1 + (y & 1)) / 4);
            }
        }
    }
}

} // namespace

TerrainImages::TerrainImages(gpu::Device& device, const HeightTiles& tiles, float slope_unit)
    : pages_(GridRect{{0, 0}, tiles.tile_count()}.coarsened(page_tiles).end),
      heights_(device.create_image({.size = glm::min(tiles.tile_count(), page_tiles) * tile_samples,
                                    .format = gpu::Format::Float,
                                    .layers = pages_.x * pages_.y})),
      slopes_(device.create_image({.size = tiles.tile_count() * tile_cells,
                                   .format = gpu::Format::Rg8,
                                   .mipmaps = true,
                                   .max_levels = slope_levels})),
      slope_unit_(slope_unit) {}

void TerrainImages::update(gpu::Device& device, const HeightTiles& tiles) {
    if (revision_ == tiles.revision()) return;
    int staged_tiles = 0;
    GridRect{{0, 0}, pages_}.for_each([&](ivec2 page) {
        const GridRect part = changed_part(tiles, page);
        if (part.is_empty()) return;
        if (staged_tiles >= most_staged_tiles) {
            device.end_frame();
            staged_tiles = 0;
        }
        upload_heights(device, tiles, page, part);
        upload_slopes(device, tiles, part);
        staged_tiles += part.size().x * part.size().y;
    });
    revision_ = tiles.revision();
}

GridRect TerrainImages::changed_part(const HeightTiles& tiles, ivec2 page) const {
    const GridRect whole = single_place(page).refined(page_tiles).clipped(tiles.tile_count());
    GridRect part{whole.end, whole.begin};
    whole.for_each([&](ivec2 place) {
        if (tiles.revision(place) > revision_) part = {glm::min(part.begin, place), glm::max(part.end, place + 1)};
    });
    return part;
}

void TerrainImages::upload_heights(gpu::Device& device, const HeightTiles& tiles, ivec2 page, GridRect part) const {
    Grid<float> texels(part.size() * tile_samples);
    part.for_each_in_parallel([&](ivec2 place) {
        const ivec2 corner = (place - part.begin) * tile_samples;
        for (int y = 0; y < tile_samples; ++y) {
            std::copy_n(tiles.tile(place).heights + y * tile_samples, tile_samples, &texels[corner + ivec2(0, y)]);
        }
    });
    device.upload(heights_, std::as_bytes(texels.values()),
                  {.area = {(part.begin - page * page_tiles) * tile_samples, texels.size()},
                   .layer = page.y * pages_.x + page.x});
}

void TerrainImages::upload_slopes(gpu::Device& device, const HeightTiles& tiles, GridRect part) const {
    std::vector<SlopeLevel> levels;
    levels.reserve(slope_levels);
    for (int level = 0; level < slope_levels; ++level) levels.emplace_back(part.size() * (tile_cells >> level));
    part.for_each_in_parallel([&](ivec2 place) {
        const GridRect tile = single_place(place - part.begin);
        encode_tile_slopes(tiles, place, slope_unit_, levels[0], tile.begin * tile_cells);
        for (int level = 1; level < slope_levels; ++level) {
            halve_slopes(levels[level - 1], levels[level], tile.refined(tile_cells >> level));
        }
    });
    for (int level = 0; level < slope_levels; ++level) {
        device.upload(slopes_, std::as_bytes(levels[level].values()),
                      {.area = {part.begin * (tile_cells >> level), levels[level].size()}, .level = level});
    }
}

} // namespace keel
