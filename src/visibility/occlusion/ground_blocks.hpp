#pragma once

#include <keel/math/transform.hpp>

#include "terrain/patch_mesh.hpp"
#include "terrain/patch_sight.hpp"

namespace keel {

/// What shaping blocks takes of a view.
struct BlockView {
    /// Gives how far ahead a point is that is relative to the eye.
    vec3 ahead{0};
    float near_plane = 0;
    bool is_perspective = true;
    /// Of the occlusion buffer, in metres: in perspective, at a depth of 1.
    float cell_size = 0;
};

/// A terrain above which every line of sight starts.
struct HidingGround {
    std::shared_ptr<const PatchView> shown;
    GroundSight sight;
    DrawnSurface surface;
};

/// The matrix that puts the cube from -0.5 to 0.5 where it has this corner and these three edges from it.
Affine cube_placing(const vec3& corner, const vec3& x, const vec3& y, const vec3& z);

/// Appends thin blocks that hang from the skyline of a drawn patch, relative to the eye.
void append_ground_blocks(const BlockView& view, const HidingGround& ground, const Patch& patch,
                          std::vector<Affine>& blocks);

} // namespace keel
