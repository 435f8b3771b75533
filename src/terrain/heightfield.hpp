#pragma once

#include <keel/math/shapes.hpp>

#include "terrain/detail_tree.hpp"
#include "terrain/paint_tiles.hpp"

#include <optional>
#include <string_view>

namespace keel {

/// Far beyond any use, and small enough that no sum or product of heights overflows.
inline constexpr float max_ground_height = 1e9f;

/// How far up a terrain the snow begins, unless its look says.
inline constexpr float default_snow_share = 0.75f;

/// A terrain's heights and all that is derived from them, kept in step. Grid space counts cells from the north-west
/// corner along X and Z, and metres along Y.
class Heightfield {
public:
    /// `name` is what errors call the source.
    Heightfield(ivec2 samples, std::span<const float> heights, vec2 cell_size, std::string_view name);

    const HeightTiles& tiles() const { return tiles_; }
    const HeightPyramid& pyramid() const { return pyramid_; }
    const DetailTree& detail() const { return detail_; }
    const PaintTiles& paint() const { return paint_; }
    PaintTiles& paint() { return paint_; }
    vec2 cell_size() const { return cell_size_; }
    Box bounds() const;
    /// Of the heights that it was made with. The look goes by this, so that an edit recolours only what it touches.
    HeightRange first_range() const { return first_range_; }
    void restore_first_range(HeightRange range) { first_range_ = range; }

    /// From the terrain's X and Z, clamped to the grid.
    glm::dvec2 to_grid(glm::dvec2 point) const;
    glm::dvec2 from_grid(glm::dvec2 point) const;

    /// Replaces a rectangle of samples, given row by row. The cost follows its area.
    void write(GridRect area, std::span<const float> heights, std::string_view name);
    /// For edits in place, which must keep within `max_ground_height` and be followed by `refresh`.
    HeightTiles& tiles_to_edit() { return tiles_; }
    /// Catches up with a rectangle of tiles.
    void refresh(GridRect changed);

private:
    HeightTiles tiles_;
    HeightPyramid pyramid_;
    DetailTree detail_;
    PaintTiles paint_;
    vec2 cell_size_;
    vec2 half_extent_;
    /// The cell size that puts the last sample exactly on the rounded bounds.
    glm::dvec2 spacing_;
    HeightRange first_range_;
};

} // namespace keel
