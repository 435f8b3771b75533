#pragma once

#include <keel/math/shapes.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace keel {

/// A tree of axis-aligned boxes, eight to a branch, over items that are small numbers.
class BoundsTree {
public:
    static constexpr size_t width = 8;
    /// Set in a child that is an item rather than a branch.
    static constexpr uint32_t item_bit = 1u << 31;

    /// Each lane is a child. An unused one has no layers and an empty box, from infinity to minus infinity.
    struct alignas(64) Branch {
        std::array<std::array<float, width>, 3> min;
        std::array<std::array<float, width>, 3> max;
        std::array<uint32_t, width> children;
        std::array<uint32_t, width> layers; ///< A bit for each layer that some item in the lane is in.

        Box box(size_t lane) const {
            return {{min[0][lane], min[1][lane], min[2][lane]}, {max[0][lane], max[1][lane], max[2][lane]}};
        }
    };

    /// The first is the root, which always exists. Every box is finite.
    std::span<const Branch> branches() const { return branches_; }
    /// How many items are under a branch.
    uint32_t item_count(uint32_t branch) const { return item_counts_[branch]; }

private:
    std::vector<Branch> branches_;
    std::vector<uint32_t> item_counts_;
};

} // namespace keel
