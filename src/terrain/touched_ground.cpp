#include "terrain/touched_ground.hpp"

namespace keel {
namespace {

/// Joins each rectangle to the one before it, where together they make a rectangle along the axis.
std::vector<GridRect> joined_along(int axis, const std::vector<GridRect>& pieces) {
    const int other = 1 - axis;
    std::vector<GridRect> joined;
    for (const GridRect& piece : pieces) {
        const bool continues = !joined.empty() && joined.back().end[axis] == piece.begin[axis] &&
                               joined.back().begin[other] == piece.begin[other] &&
                               joined.back().end[other] == piece.end[other];
        if (continues) {
            joined.back().end = piece.end;
        } else {
            joined.push_back(piece);
        }
    }
    return joined;
}

} // namespace

void TouchedGround::include(const Heightfield& field, GridRect samples, bool paint) {
    if (!change) change = TerrainChange{samples.begin, samples.end};
    change->begin = glm::min(change->begin, samples.begin);
    change->end = glm::max(change->end, samples.end);
    (paint ? change->paint : change->heights) = true;
    if (!paint) field.tiles().tiles_holding(samples).for_each([&](ivec2 place) { height_tiles.insert(place); });
}

void TouchedGround::refresh(Heightfield& field) const {
    std::vector<GridRect> places(height_tiles.size());
    std::ranges::transform(height_tiles, places.begin(), single_place);
    for (const GridRect& tiles : joined_along(1, joined_along(0, places))) field.refresh(tiles);
}

} // namespace keel
