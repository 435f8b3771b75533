#include "scene/node_tints.hpp"

#include "core/fail.hpp"
#include "scene/pass_down.hpp"
#include "scene/scene_data.hpp"

namespace keel {

std::optional<Color> NodeTints::own(Slot slot) const {
    if (slot >= is_own_.size() || !is_own_[slot]) return std::nullopt;
    return of(slot);
}

void NodeTints::set(const Hierarchy& nodes, Slot top, std::optional<Color> tint) {
    if (tint || colors_.size() > 0) pass_down(*this, nodes, top, tint, [](Slot) {});
}

void NodeTints::store(Slot slot, Color tint, bool is_own) {
    while (colors_.size() <= slot) colors_.push_back({});
    is_own_.resize(colors_.size());
    colors_[slot] = tint;
    is_own_[slot] = is_own;
}

Node Node::set_tint(Color tint) const {
    SceneData& data = checked(*this, "set_tint");
    if (!is_finite(tint.to_vec4())) fail("Node::set_tint: the colour is NaN or infinite");
    data.tints.set(data.nodes, slot_, tint);
    return *this;
}

Color Node::tint() const {
    return checked(*this, "tint").tints.of(slot_);
}

} // namespace keel
