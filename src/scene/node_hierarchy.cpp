#include "core/fail.hpp"
#include "scene/scene_data.hpp"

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

    SubtreeCopy(const SceneData& data, Slot top) {
        std::vector<size_t> open_places;
        data.nodes.walk(top, [&](Slot slot) {
            const size_t place = originals.size();
            while (place > 0 && originals[open_places.back()].slot != data.nodes.parent(slot)) open_places.pop_back();
            originals.push_back({slot, place > 0 ? open_places.back() : 0});
            open_places.push_back(place);
            data.attachments.each_of_node(slot, [&](const std::type_info& type, const detail::Attachment& value) {
                values.push_back({place, &type, value.copy()});
                if (!values.back().copy) fail("Node::clone: an attached value cannot be copied (type {})", type.name());
            });
            return true;
        });
    }

    std::vector<Original> originals;
    std::vector<Value> values;
};

Slot copy_node(SceneData& data, Slot original, Slot parent) {
    const Slot slot = data.create(parent);
    const LocalPose& local = data.nodes[original].local;
    assign(data.poses.edit(slot), {local.position, local.rotation, local.scale});
    const Appearance appearance = data.appearances[original];
    data.set_hidden(slot, appearance.hidden_itself);
    data.looks.retain(appearance.look);
    data.set_look(slot, appearance.look);
    data.names.copy_all(original, slot);
    data.tags.copy_all(original, slot);
    return slot;
}

} // namespace

bool Node::exists() const {
    return SceneData::is_live(*this);
}

Scene& Node::scene() const {
    return checked(*this, "scene").owner;
}

Node Node::parent() const {
    const Slot parent = checked(*this, "parent").nodes.parent(slot_);
    return parent != root_slot ? data_->handle(parent) : Node();
}

std::vector<Node> Node::children() const {
    const Hierarchy& nodes = checked(*this, "children").nodes;
    std::vector<Node> children;
    for (Slot child = nodes[slot_].first_child; child != no_slot; child = nodes[child].next_sibling) {
        children.push_back(data_->handle(child));
    }
    return children;
}

bool Node::set_parent(Node parent, Keep keep) const {
    SceneData& data = checked(*this, "set_parent");
    if (parent.data_ && !parent.exists()) fail("Node::set_parent: the new parent has been destroyed");
    if (parent.data_ && parent.data_ != data_) fail("Node::set_parent: the new parent is in another scene");
    if (data.nodes.is_within(parent.slot_, slot_)) {
        fail("Node::set_parent: the new parent is the node itself or one of its descendants");
    }

    std::optional<Decomposition> kept;
    if (keep == Keep::World && parent.slot_ != data.nodes.parent(slot_)) {
        kept = local_pose_for(data, slot_, parent.slot_, world_matrix(), "set_parent");
    }
    data.reparent(slot_, parent.slot_);
    if (kept) assign(data.poses.edit(slot_), kept->transform);
    return !kept || !kept->sheared;
}

Node Node::clone() const {
    SceneData& data = checked(*this, "clone");
    SubtreeCopy subtree(data, slot_);
    data.require_room(subtree.originals.size(), "clone");

    std::vector<Slot> copies;
    copies.reserve(subtree.originals.size());
    for (const auto& [original, parent_place] : subtree.originals) {
        copies.push_back(copy_node(data, original, copies.empty() ? data.nodes.parent(slot_) : copies[parent_place]));
    }
    for (auto& [place, type, copy] : subtree.values) data.attachments.attach(copies[place], *type, std::move(copy));
    return data.handle(copies.front());
}

void Node::destroy() const {
    checked(*this, "destroy").destroy(slot_);
}

Node Node::set_visible(bool visible) const {
    checked(*this, "set_visible").set_hidden(slot_, !visible);
    return *this;
}

bool Node::is_visible() const {
    return !checked(*this, "is_visible").appearances[slot_].hidden;
}

} // namespace keel
