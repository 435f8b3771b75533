#pragma once

#include "terrain/grid.hpp"

#include <cstdint>
#include <memory>

namespace keel {

/// How a grid of samples is cut into square tiles. A tile repeats the samples on its far edges, so that all four
/// corners of a cell are in one tile.
class TileLayout {
public:
    static constexpr int tile_cells = 64;
    static constexpr int tile_samples = tile_cells + 1;

    explicit TileLayout(ivec2 samples) : samples_(samples), tile_count_((samples + (tile_cells - 2)) / tile_cells) {}

    ivec2 samples() const { return samples_; }
    ivec2 cells() const { return samples_ - 1; }
    ivec2 tile_count() const { return tile_count_; }
    GridRect tiles_holding(GridRect samples) const {
        return GridRect{samples.begin - 1, samples.end}.clipped(cells()).coarsened(tile_cells);
    }

protected:
    /// A tile that holds the sample, and the sample's index in it.
    std::pair<ivec2, int> locate(ivec2 sample) const {
        const ivec2 owner = glm::min(sample / tile_cells, tile_count_ - 1);
        const ivec2 within = sample - owner * tile_cells;
        return {owner, within.y * tile_samples + within.x};
    }

private:
    ivec2 samples_;
    ivec2 tile_count_;
};

/// Tiles that each know when they last changed. A copy shares nothing.
template <class TileType>
class TileStore : public TileLayout {
public:
    using Tile = TileType;

    explicit TileStore(ivec2 samples) : TileLayout(samples), tiles_(tile_count()), tile_revisions_(tile_count()) {}
    TileStore(const TileStore& other)
        : TileLayout(other), tiles_(tile_count()), tile_revisions_(other.tile_revisions_), revision_(other.revision_) {
        tiles_.whole().for_each_in_parallel([&](ivec2 place) {
            if (other.tiles_[place]) tiles_[place] = other.copy_of_tile(place);
        });
    }
    TileStore& operator=(const TileStore&) = delete;

    /// How many writes there have been.
    uint64_t revision() const { return revision_; }
    /// Which of them last touched a tile, or 0.
    uint64_t revision(ivec2 place) const { return tile_revisions_[place]; }

    /// All zeros for a tile that does not exist.
    std::unique_ptr<Tile> copy_of_tile(ivec2 place) const {
        return tiles_[place] ? std::make_unique<Tile>(*tiles_[place]) : std::make_unique<Tile>();
    }
    /// The caller sees to it that neighbours agree on the samples that they share.
    void swap_tile(ivec2 place, std::unique_ptr<Tile>& other) {
        tiles_[place].swap(other);
        tile_revisions_[place] = ++revision_;
    }

protected:
    const Tile* find_tile(ivec2 place) const { return tiles_[place].get(); }

    /// Calls `edit(tile, origin, part)` on several threads for each tile that holds some of the area: the tile's owning
    /// pointer, its first sample, and its part of the area counted from there. Returns the rectangle of tiles.
    template <class Edit>
    GridRect edit_tiles(GridRect area, const Edit& edit) {
        ++revision_;
        const GridRect changed = tiles_holding(area);
        changed.for_each_in_parallel([&](ivec2 place) {
            const ivec2 origin = place * tile_cells;
            edit(tiles_[place], origin, GridRect{area.begin - origin, area.end - origin}.clipped(ivec2(tile_samples)));
            tile_revisions_[place] = revision_;
        });
        return changed;
    }

private:
    Grid<std::unique_ptr<Tile>> tiles_;
    Grid<uint64_t> tile_revisions_;
    uint64_t revision_ = 0;
};

/// A row edit that copies from `values`, which are those of `area` row by row.
template <class Value>
auto copying_rows(GridRect area, std::span<const Value> values) {
    return [=](ivec2 first, std::span<Value> row) {
        const ivec2 source = first - area.begin;
        std::copy_n(&values[source.y * area.size().x + source.x], row.size(), row.begin());
    };
}

} // namespace keel
