#pragma once

#include <keel/terrain/brush.hpp>

#include "terrain/heightfield.hpp"

namespace keel {

/// A brush laid on a terrain under some transform. Brush space runs from -1 to 1 across the brush's square.
struct PlacedBrush {
    Brush brush;
    glm::dmat2 grid_to_brush; ///< For offsets from the centre.
    glm::dvec2 reach;         ///< Cells from the centre to the sides of a box around it.
    glm::dvec2 world_cell_size;
    double height_scale;  ///< Metres in the world for each one of the terrain's.
    glm::dvec2 center;    ///< In grid space, and perhaps off the grid.
    double center_height; ///< In the terrain's metres.
};

/// Throws, naming `call`, if a value is out of its range or the transform has no inverse.
PlacedBrush place_brush(const Heightfield& field, const Brush& brush, vec3 point, const mat4& to_world,
                        std::string_view call);

/// One touch of a brush.
struct Dab {
    const PlacedBrush& placed;
    glm::dvec2 center;
    double level;  ///< The height that Flatten and Stamp work from.
    double amount; ///< The brush's strength, or its part of that in a stroke.
    /// From 0 to 1: added to paint before it is rounded down. It varies along a stroke, so that faint dabs add up.
    float rounding = 0.5f;

    bool paints() const { return placed.brush.tool == BrushTool::Paint || placed.brush.tool == BrushTool::Erase; }
    /// The samples that it may change, of a grid that has this many.
    GridRect area(ivec2 samples) const;
};

/// These change the samples in the dab's area, which must not be empty.
void sculpt_tiles(HeightTiles& tiles, const Dab& dab, GridRect area);
void paint_on_tiles(PaintTiles& tiles, const Dab& dab, GridRect area);

} // namespace keel
