#pragma once

#include "visibility/occlusion/cell_view.hpp"

#include <algorithm>
#include <bit>

namespace keel {

/// The steps in which the sweep advances: equal ratios of depth in perspective, and otherwise equal lengths.
/// A step is the top bits of a float that rises with the depth.
struct DepthSteps {
    /// `bounds`, in the world, holds all that could be hidden.
    DepthSteps(const View& view, const Box& bounds);

    /// Depths beyond either end share the step there.
    uint32_t step_of(float depth) const {
        return (std::bit_cast<uint32_t>(std::clamp(depth * scale + offset, lowest, highest)) >> shift) - first;
    }
    /// Nothing in this step, which is not the first, is nearer.
    float start_of(uint32_t step) const { return (std::bit_cast<float>((step + first) << shift) - offset) / scale; }

    float scale = 1;
    float offset = 0;
    float lowest = 1;
    float highest = 2;
    int shift = 0;
    uint32_t first = 0;
    uint32_t count = 0;
};

} // namespace keel
