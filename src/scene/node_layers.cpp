#include "scene/node_layers.hpp"

#include "core/fail.hpp"
#include "scene/pass_down.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

void check_layer_number(int layer, const char* call) {
    if (layer < 0 || layer >= layer_count) {
        fail("{}: the layer must be from 0 to {}, not {}", call, layer_count - 1, layer);
    }
}

} // namespace

std::optional<int> NodeLayers::own(Slot slot) const {
    if (slot >= entries_.size() || !entries_[slot].is_own) return std::nullopt;
    return of(slot);
}

void NodeLayers::set(const Hierarchy& nodes, Slot top, std::optional<int> layer, FunctionRef<void(Slot)> changed) {
    if (layer || entries_.size() > 0) pass_down(*this, nodes, top, layer, changed);
}

void NodeLayers::store(Slot slot, int layer, bool is_own) {
    while (entries_.size() <= slot) entries_.push_back({});
    entries_[slot].layer = static_cast<uint8_t>(layer) & (layer_count - 1);
    entries_[slot].is_own = is_own;
}

LayerMask layer_mask(int layer) {
    check_layer_number(layer, "layer_mask");
    return LayerMask{1} << layer;
}

Node Node::set_layer(int layer) const {
    SceneData& data = checked(*this, "set_layer");
    check_layer_number(layer, "Node::set_layer");
    data.set_layer(slot_, layer);
    return *this;
}

int Node::layer() const {
    return checked(*this, "layer").layers.of(slot_);
}

} // namespace keel
