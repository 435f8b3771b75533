#pragma once

#include "terrain/height_tiles.hpp"

namespace keel {

/// The lowest and highest ground in ever larger squares. A node holds the ranges of its 4 x 4 children, side by side
/// for SIMD. The children of level 0 are blocks of 4 x 4 cells, and the last level is one node.
class HeightPyramid {
public:
    static constexpr int fan = 4;
    static constexpr int children = fan * fan;

    struct alignas(64) Node {
        float low[children];
        float high[children];

        HeightRange range() const;
        void set(ivec2 child, HeightRange range);
    };

    /// The ranges are undefined until updated.
    explicit HeightPyramid(ivec2 tile_count);

    /// Cells along one side of a node.
    static constexpr int node_cells(int level) { return children << (2 * level); }
    int top_level() const { return static_cast<int>(levels_.size()) - 1; }
    const Node& node(int level, ivec2 place) const { return levels_[level][place]; }
    HeightRange range() const { return range_; }

    /// Catches up with a rectangle of tiles.
    void update(const HeightTiles& tiles, GridRect changed_tiles);

private:
    void gather_children(int level, ivec2 place);

    std::vector<Grid<Node>> levels_;
    HeightRange range_;
};

} // namespace keel
