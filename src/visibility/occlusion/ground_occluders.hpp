#pragma once

#include <keel/visibility/draw_list.hpp>

#include "visibility/occlusion/ground_blocks.hpp"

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
    std::vector<HidingGround> grounds_;
    /// Where each one's patches begin in `bounds_`.
    std::vector<size_t> first_patches_;
    std::vector<Affine> bounds_;
    BlockView view_;
};

} // namespace keel
