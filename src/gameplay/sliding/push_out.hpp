#pragma once

#include "scene/query/contacts.hpp"

namespace keel {

/// Moves the capsule out of the surfaces that it is more than `slack` into, and returns those. Between two that leave
/// no room, it ends in the middle. `axes` has 1 for each axis that it may move along, and 0 for the others.
std::vector<Contact> push_off_surfaces(const SurfaceSearch& search, precise::Capsule& capsule, double slack,
                                       const precise::Point& axes = precise::Point(1));

/// Moves a capsule whose centre is inside a solid, or just under terrain, to the outside by a short way that passes
/// through nothing else. Returns where it came out.
std::optional<Contact> escape_solid(const SurfaceSearch& search, precise::Capsule& capsule, const precise::Point& axes);

} // namespace keel
