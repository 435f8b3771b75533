#pragma once

#include "terrain/patch_selection.hpp"

namespace keel {

/// The part of one patch that may lie in an upright column.
struct PatchCover {
    size_t patch;   ///< An index.
    GridRect cells; ///< Of the patch's own 16 x 16.
    Box box;        ///< Around the ground in the column, in grid space less the anchor.
};

/// Appends the parts of `patches` that may lie straight above or below a parallelogram. Its `center` and the two
/// half-sides in `axes` are on the world's X and Z, less the eye.
void cover_patches(const Heightfield& field, const GroundPlacement& placement, std::span<const Patch> patches,
                   vec2 center, const glm::mat2& axes, std::vector<PatchCover>& covers);

/// The pixels that a box may show in, where `to_clip` takes it to clip space.
GridRect pixels_around(const Box& box, const mat4& to_clip, ivec2 picture_size);

} // namespace keel
