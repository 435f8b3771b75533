#pragma once

#include <cstdint>
#include <limits>
#include <vector>

namespace keel::gltf {

/// What one of a file's nodes became among the model's.
struct PlacedNode {
    static constexpr uint32_t left_out = std::numeric_limits<uint32_t>::max();

    uint32_t node = left_out;
    /// The run of nodes that hold its mesh: itself, or a child for each primitive of each instance.
    uint32_t first_holder = 0;
    uint32_t holder_count = 0;
};

/// In the order of the file's nodes.
using Layout = std::vector<PlacedNode>;

} // namespace keel::gltf
