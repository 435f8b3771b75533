#pragma once

#include <keel/math/geometry.hpp>
#include <keel/scene/node.hpp>

#include <limits>

namespace keel {

/// A set of layers, one bit for each. See `Node::set_layer`.
using LayerMask = uint32_t;

inline constexpr int layer_count = 32;
inline constexpr LayerMask all_layers = ~LayerMask{0};

/// The set of one layer. Join sets with `|`, and leave one out with `~`. Throws unless the layer is from 0 to 31.
LayerMask layer_mask(int layer);

/// What a query sees.
struct Query {
    LayerMask layers = all_layers;
    Node ignore{}; ///< With its subtree.
    /// In metres, for `raycast`, `pick` and `nearest`.
    float max_distance = std::numeric_limits<float>::infinity();
};

/// Where a query met a surface, in the world.
struct Hit {
    Node node{}; ///< The one that has the mesh or terrain.
    vec3 point{0};
    vec3 normal{0, 1, 0}; ///< Of unit length, on the side that the query came from.
    float distance = 0;   ///< In metres.
};

} // namespace keel
