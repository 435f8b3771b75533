#pragma once

#include "scene/hierarchy.hpp"

namespace keel {

/// Which layer each node is in. Nodes cost it nothing until one is given a layer.
class NodeLayers {
public:
    int of(Slot slot) const { return slot < entries_.size() ? entries_[slot].layer : 0; }

private:
    struct Entry {
        uint8_t layer : 5 = 0;
        uint8_t is_own : 1 = 0;
    };

    PlainArray<Entry> entries_;
};

} // namespace keel
