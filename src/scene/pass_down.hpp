#pragma once

#include "scene/hierarchy.hpp"

#include <optional>

namespace keel {

/// Gives `top` a value of its own, or with nothing its parent's, and passes that down to the descendants that have
/// none. `values` has `of(slot)`, `own(slot)` and `store(slot, value, is_own)`. Reports each node whose value changes.
template <class Values, class Value, class Report>
void pass_down(Values& values, const Hierarchy& nodes, Slot top, const std::optional<Value>& value, Report changed) {
    const Value passed = value.value_or(values.of(nodes.parent(top)));
    nodes.walk(top, [&](Slot slot) {
        if (slot != top && values.own(slot)) return false;
        const bool changes = values.of(slot) != passed;
        values.store(slot, passed, slot == top && value);
        if (changes) changed(slot);
        return changes;
    });
}

} // namespace keel
