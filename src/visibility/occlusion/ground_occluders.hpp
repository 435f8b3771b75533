#pragma once

#include <keel/visibility/draw_list.hpp>

#include "terrain/patch_sight.hpp"

namespace keel {

/// What the terrains of one view hide. Every matrix here places the cube from -0.5 to 0.5, relative to the eye.
class GroundOccluders {
public:
    /// Finds the drawn patches of `list.terrains` that can hide something from `view`.
    void prepare(const DrawList& list, const View& view);

    /// A box around the drawn surface of each. A patch that is itself hidden is not asked for its blocks.
    std::span<const Affine> patch_bounds() const { return bounds_; }

    /// Appends thin blocks that hang from a patch's skyline. A line of sight that reaches one has met drawn ground
    /// beyond the near plane. Several threads may call it at once.
    void append_blocks(size_t patch, std::vector<Affine>& blocks) const;

private:
    struct Ground {
        std::shared_ptr<const PatchView> shown;
        GroundSight sight;
        size_t first_patch;
    };

    class BlockFitter;

    std::vector<Ground> grounds_;
    std::vector<Affine> bounds_;
    /// Gives how far ahead a point is that is relative to the eye.
    vec3 ahead_{0};
    float near_plane_ = 0;
    bool is_perspective_ = true;
    /// Of the occlusion buffer, in metres: in perspective, at a depth of 1.
    float cell_size_ = 0;
};

} // namespace keel
