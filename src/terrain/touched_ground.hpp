#pragma once

#include <keel/terrain/terrain_change.hpp>

#include "terrain/heightfield.hpp"

#include <set>

namespace keel {

struct RowByRow {
    bool operator()(ivec2 a, ivec2 b) const { return a.y != b.y ? a.y < b.y : a.x < b.x; }
};

/// What some edits reached.
struct TouchedGround {
    std::optional<TerrainChange> change;
    std::set<ivec2, RowByRow> height_tiles;

    void include(const Heightfield& field, GridRect samples, bool paint);
    /// Brings all that is derived from the heights up to date. The cost follows the tiles, not the box around them.
    void refresh(Heightfield& field) const;
};

} // namespace keel
