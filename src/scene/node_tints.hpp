#pragma once

#include <keel/math/color.hpp>

#include "scene/hierarchy.hpp"

#include <optional>
#include <vector>

namespace keel {

/// The tint of each node. Nodes cost it nothing until one is given a tint.
class NodeTints {
public:
    Color of(Slot slot) const { return slot < colors_.size() ? colors_[slot] : Color(); }
    /// Nothing for a node that follows its parent.
    std::optional<Color> own(Slot slot) const;
    /// By slot. Those past its end are white.
    std::span<const Color> span() const { return colors_.span(); }

    void on_created(Slot slot, Slot parent) {
        if (colors_.size() > 0) store(slot, of(parent), false);
    }
    /// Gives `top` a tint, or with nothing its parent's, and passes that down.
    void set(const Hierarchy& nodes, Slot top, std::optional<Color> tint);
    /// For this node alone.
    void store(Slot slot, Color tint, bool is_own);

private:
    PlainArray<Color> colors_;
    std::vector<bool> is_own_;
};

} // namespace keel
