#include "core/fail.hpp"
#include "scene/path_search.hpp"
#include "scene/scene_data.hpp"

namespace keel {

std::string Node::name() const {
    const LabelIndex::Entry* entry = checked(*this, "name").names.first_of_node(slot_);
    return entry ? entry->label->first : std::string();
}

Node Node::set_name(std::string_view name) const {
    LabelIndex& names = checked(*this, "set_name").names;
    if (names.has(slot_, name)) return *this;
    names.remove_all(slot_);
    if (!name.empty()) names.add(slot_, name);
    return *this;
}

std::optional<Node> Node::find(std::string_view name_or_path) const {
    SceneData& data = checked(*this, "find");
    const Slot found = find_by_name_or_path(data.nodes, data.names, slot_, name_or_path);
    return found != no_slot ? std::optional(data.handle(found)) : std::nullopt;
}

Node Node::at(std::string_view name_or_path) const {
    checked(*this, "at");
    if (const std::optional<Node> found = find(name_or_path)) return *found;
    if (slot_ == root_slot) fail("Scene::at: there is no node called \"{}\"", name_or_path);
    fail("Node::at: there is no node called \"{}\" under \"{}\"", name_or_path, name());
}

Node Node::add_tag(std::string_view tag) const {
    checked(*this, "add_tag").tags.add(slot_, tag);
    return *this;
}

Node Node::remove_tag(std::string_view tag) const {
    checked(*this, "remove_tag").tags.remove(slot_, tag);
    return *this;
}

bool Node::has_tag(std::string_view tag) const {
    return checked(*this, "has_tag").tags.has(slot_, tag);
}

std::vector<std::string> Node::tags() const {
    const LabelIndex& index = checked(*this, "tags").tags;
    std::vector<std::string> tags;
    for (auto* entry = index.first_of_node(slot_); entry; entry = index.next_of_node(*entry)) {
        tags.push_back(entry->label->first);
    }
    return tags;
}

} // namespace keel
