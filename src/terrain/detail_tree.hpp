#pragma once

#include "terrain/height_pyramid.hpp"

namespace keel {

/// How far each patch that could be drawn strays from the true ground. A patch of level L is 16 x 16 cells, each
/// 2^L true cells wide, with its vertices clamped to the grid. The last level is one patch.
class DetailTree {
public:
    static constexpr int patch_cells = 16;
    /// A patch splits when its error on screen passes the tolerance, and its children have finished growing out of it
    /// at this many times that.
    static constexpr float grown_ratio = 1.25f;

    struct Node {
        HeightRange range;
        float error = 0; ///< Metres, at most.
        /// A patch may split only when its parent and the parent's neighbours beside it are fully grown. So each node
        /// also answers for a larger error than any child that is in it or beside it, over a box that holds them all.
        float inherited_error = 0;
        HeightRange inherited_range;

        bool operator==(const Node&) const = default;
    };

    /// The nodes are undefined until updated.
    explicit DetailTree(ivec2 cells);

    /// True cells along one side of a patch.
    static constexpr int span(int level) { return patch_cells << level; }
    /// True cells by which the box of the inherited error passes each side of a patch.
    static constexpr int inherited_margin(int level) { return span(level) - span(1); }
    int top_level() const { return static_cast<int>(levels_.size()) - 1; }
    const Grid<Node>& level(int level) const { return levels_[level]; }

    /// Catches up with a rectangle of tiles.
    void update(const HeightTiles& tiles, const HeightPyramid& pyramid, GridRect changed_tiles);

private:
    void measure(const HeightTiles& tiles, int level, ivec2 place);
    void inherit(int level, ivec2 place);

    std::vector<Grid<Node>> levels_;
    /// Every eighth sample each way, so that measuring a large patch does not visit thousands of tiles.
    Grid<float> outline_;
};

} // namespace keel
