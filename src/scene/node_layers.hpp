#pragma once

#include <keel/core/function_ref.hpp>

#include "scene/hierarchy.hpp"

#include <optional>

namespace keel {

/// Which layer each node is in. Nodes cost it nothing until one is given a layer.
class NodeLayers {
public:
    int of(Slot slot) const { return slot < entries_.size() ? entries_[slot].layer : 0; }
    /// Nothing for a node that follows its parent.
    std::optional<int> own(Slot slot) const;

    void on_created(Slot slot, Slot parent) {
        if (entries_.size() > 0) store(slot, of(parent), false);
    }
    /// Gives `top` a layer, or with nothing its parent's, and passes that down. Reports each node that changes layer.
    void set(const Hierarchy& nodes, Slot top, std::optional<int> layer, FunctionRef<void(Slot)> changed);
    /// For this node alone.
    void store(Slot slot, int layer, bool is_own);

private:
    struct Entry {
        uint8_t layer : 5 = 0;
        uint8_t is_own : 1 = 0;
    };

    PlainArray<Entry> entries_;
};

} // namespace keel
