#pragma once

#include "scene/hierarchy.hpp"

namespace keel {

/// A node of the same scene, which may have been destroyed since. The default is none.
struct NodeLink {
    Slot slot = no_slot;
    uint32_t generation = 0;

    static NodeLink to(const Hierarchy& nodes, Slot slot) { return {slot, nodes[slot].generation}; }
    bool is_live(const Hierarchy& nodes) const { return slot != no_slot && nodes[slot].generation == generation; }
};

} // namespace keel
