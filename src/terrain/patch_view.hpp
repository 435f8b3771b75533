#pragma once

#include "terrain/patch_selection.hpp"

namespace keel {

/// What one view draws of one terrain. Culling and drawing share it, so they agree on the surface.
struct PatchView {
    /// Without `drop_hidden`, the patches below the horizon of nearer ones are kept. Ground that `has_holes` hides
    /// nothing, and its underside may show from anywhere.
    PatchView(const Heightfield& ground, const mat4& world, const View& view, float pixel_error, bool drop_hidden,
              bool has_holes = false);

    const Heightfield& field;
    GroundPlacement placement;
    /// See `sees_only_top`.
    bool shows_only_top;
    /// Roughly nearest first.
    std::vector<Patch> patches;
};

} // namespace keel
