#pragma once

#include <keel/math/view.hpp>

#include "math/bounds_tree.hpp"
#include "visibility/found_slots.hpp"

namespace keel {

/// How many items' boxes are not wholly outside a plane. With `found`, it also lists them there, in no order.
size_t walk_frustum(const BoundsTree& tree, const Frustum& frustum, std::vector<Found>* found);

} // namespace keel
