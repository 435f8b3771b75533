#include "core/fail.hpp"
#include "scene/scene_data.hpp"

namespace keel {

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

Node Node::place_before(Node sibling) const {
    SceneData& data = checked(*this, "place_before");
    const Slot above = data.nodes.parent(slot_);
    if (!sibling.data_) {
        data.nodes.reparent(slot_, above);
    } else if (&checked(sibling, "place_before") != data_ || data.nodes.parent(sibling.slot_) != above) {
        fail("Node::place_before: the two nodes have different parents");
    } else if (sibling != *this) {
        data.nodes.place_before(slot_, sibling.slot_);
    }
    return *this;
}

Node Node::next_sibling() const {
    SceneData& data = checked(*this, "next_sibling");
    const Slot next = data.nodes[slot_].next_sibling;
    return next != no_slot ? data.handle(next) : Node();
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
