#include "scene/node_copy.hpp"

#include "core/fail.hpp"
#include "scene/animation/links.hpp"
#include "scene/placed_model.hpp"

namespace keel {
namespace {

/// A subtree's nodes, parents first, and copies of their attachments. Making it changes nothing, so it may fail.
struct SubtreeCopy {
    struct Original {
        Slot slot;
        size_t parent_place;
    };
    struct Value {
        size_t place;
        const std::type_info* type;
        std::unique_ptr<detail::Attachment> copy;
    };

    SubtreeCopy(const SceneData& data, Slot top, const char* call) {
        std::vector<size_t> open_places;
        data.nodes.walk(top, [&](Slot slot) {
            const size_t place = originals.size();
            while (place > 0 && originals[open_places.back()].slot != data.nodes.parent(slot)) open_places.pop_back();
            originals.push_back({slot, place > 0 ? open_places.back() : 0});
            open_places.push_back(place);
            data.attachments.each_of_node(slot, [&](const std::type_info& type, const detail::Attachment& value) {
                values.push_back({place, &type, value.copy()});
                has_placed_model |= type == typeid(PlacedModel);
                if (!values.back().copy) fail("Node::{}: an attached value cannot be copied", call);
            });
            return true;
        });
    }

    std::vector<Original> originals;
    std::vector<Value> values;
    bool has_placed_model = false;
};

Slot copy_node(const SceneData& from, Slot original, SceneData& to, Slot parent) {
    const Slot slot = to.create(parent);
    copy_pose_and_appearance(from, original, to, slot);
    to.names.copy_all(from.names, original, slot);
    to.tags.copy_all(from.tags, original, slot);
    return slot;
}

Node copy_subtree(const SceneData& from, Slot top, SceneData& to, Slot parent, const char* call) {
    SubtreeCopy subtree(from, top, call);
    to.require_room(subtree.originals.size(), call);

    to.nodes.sort_next_slots(subtree.originals.size());
    std::vector<Slot> copies;
    copies.reserve(subtree.originals.size());
    for (const auto& [original, parent_place] : subtree.originals) {
        copies.push_back(copy_node(from, original, to, copies.empty() ? parent : copies[parent_place]));
    }
    for (auto& [place, type, copy] : subtree.values) to.attachments.attach(copies[place], *type, std::move(copy));
    if (has_animation(from) || subtree.has_placed_model) {
        std::vector<Slot> originals(copies.size());
        std::ranges::transform(subtree.originals, originals.begin(), &SubtreeCopy::Original::slot);
        link_copies(from, originals, to, copies);
    }
    return to.handle(copies.front());
}

} // namespace

void copy_pose_and_appearance(const SceneData& from, Slot original, SceneData& to, Slot slot) {
    const LocalPose& local = from.nodes[original].local;
    assign(to.poses.edit(slot), {local.position, local.rotation, local.scale});
    const Appearance appearance = from.appearances[original];
    to.set_hidden(slot, appearance.hidden_itself);
    to.set_layer(slot, from.layers.own(original));
    to.tints.set(to.nodes, slot, from.tints.own(original));
    to.set_look(slot, to.looks.acquire(from.looks, appearance.look));
}

void link_copies(const SceneData& from, std::span<const Slot> originals, SceneData& to, std::span<const Slot> copies) {
    if (has_animation(from)) link_copied_animation(from, originals, to, copies);
    link_copied_models(from, originals, to, copies);
}

Node Node::clone() const {
    SceneData& data = checked(*this, "clone");
    return copy_subtree(data, slot_, data, data.nodes.parent(slot_), "clone");
}

Node Node::add_copy(Node original) const {
    return copy_subtree(checked(original, "add_copy"), original.slot_, checked(*this, "add_copy"), slot_, "add_copy");
}

Node Node::spawn(std::string_view prototype) const {
    SceneData& data = checked(*this, "spawn");
    // Within the prototypes themselves, one can be built from another.
    const SceneData& library = data.prototypes ? data.prototypes->data() : data;
    const LabelIndex& names = library.names;
    for (auto* entry = names.first_carrier(names.find(prototype)); entry; entry = names.next_carrier(*entry)) {
        const bool is_prototype = library.prototype_owner && library.nodes.parent(entry->slot) == root_slot;
        if (is_prototype) return copy_subtree(library, entry->slot, data, slot_, "spawn");
    }
    fail("Node::spawn: there is no prototype called \"{}\"", prototype);
}

} // namespace keel
