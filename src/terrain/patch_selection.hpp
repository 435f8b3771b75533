#pragma once

#include <keel/math/view.hpp>

#include "terrain/heightfield.hpp"

namespace keel {

/// Where a terrain is, seen from an eye. Counting from a sample near the eye keeps the ground there steady, however
/// far it is from the world's origin or the terrain's.
struct GroundPlacement {
    GroundPlacement(const Heightfield& field, const mat4& world, vec3 world_eye);

    ivec2 anchor;
    /// From grid space less the anchor to the world less the eye.
    mat4 to_eye;
    /// The eye, in grid space less the anchor.
    vec3 eye;
};

/// One copy of the shared 16 x 16 mesh. Each vertex lies part of the way to the one at its even column and row, so
/// that with all of them wholly collapsed the patch is exactly a quarter of its parent.
struct Patch {
    ivec2 origin; ///< The north-west sample.
    int step;     ///< Samples from one vertex to the next.
    float collapse;
    vec4 edge_collapse; ///< On the west, east, north and south edges, where it agrees with the neighbour.
    HeightRange range;

    /// In grid space less `anchor`.
    Box box(ivec2 cells, ivec2 anchor) const;
};

/// Appends the patches that the view shows, roughly nearest first. They meet with no crack, stray from the true ground
/// by about `pixel_error` at most, and change shape continuously as the view moves.
void select_patches(const Heightfield& field, const GroundPlacement& placement, const View& view, float pixel_error,
                    std::vector<Patch>& patches);

} // namespace keel
