#include "level/nodes/node_writer.hpp"

#include "level/nodes/node_basics.hpp"
#include "level/nodes/node_components.hpp"
#include "level/nodes/references.hpp"
#include "level/text/raw_bytes.hpp"
#include "scene/scene_data.hpp"

namespace keel {

Value::Object NodeWriter::components_of(Node node) const {
    return capture_node_components(node, stand_in_);
}

void NodeWriter::survey(Node node, Value::Object components) {
    surveyed_.push_back(node);
    if (components.empty()) return;
    for (const Member& component : components) note_references(component.value);
    components_.emplace(node, std::move(components));
}

void NodeWriter::note_references(const Value& value) {
    each_referred_node(value, [&](Node node) { ids_.try_emplace(node); });
}

void NodeWriter::give_ids() {
    if (ids_.empty()) return;
    // For each id that is taken, the last number that has been tried after it.
    std::unordered_map<std::string, size_t> taken;
    for (const Node node : surveyed_) {
        const auto wanted = ids_.find(node);
        if (wanted == ids_.end()) continue;
        std::string name = node.name();
        if (name.empty() || !is_valid_utf8(name)) name = "node";
        std::string id = name;
        while (!taken.try_emplace(id, 1).second) id = name + '-' + std::to_string(++taken[name]);
        wanted->second = std::move(id);
    }
}

const std::string* NodeWriter::id_of(Node node) const {
    const auto found = ids_.find(node);
    return found != ids_.end() && !found->second.empty() ? &found->second : nullptr;
}

void NodeWriter::refer(Value& fields) {
    // One by one, because the object that holds them is never a reference.
    for (Member& field : std::get<Value::Object>(fields.held)) {
        refer_to_nodes(field.value, [&](Node node) { return id_of(node); });
        resources_.refer(field.value);
    }
}

void NodeWriter::add_look(Node node, Value::Object& state) {
    const SceneData& data = *SceneData::of(node);
    const Look& look = data.looks[data.appearances[SceneData::slot_of(node)].look];
    const auto [entry, is_new] = looks_.try_emplace(&look);
    LookNames& names = entry->second;
    if (is_new && look.mesh) names.mesh = resources_.name_of(look.mesh);
    if (is_new && look.material != Material()) names.material = resources_.name_of(look.material);
    if (names.mesh) state.push_back({"mesh", {*names.mesh}});
    if (names.material) state.push_back({"material", {*names.material}});
}

Value::Object NodeWriter::basics_and_look(Node node) {
    Value::Object state;
    state.reserve(basic_node_keys.size());
    capture_node_basics(node, state);
    add_look(node, state);
    return state;
}

void NodeWriter::complete(Node node, Value::Object& state) {
    if (const std::string* id = id_of(node)) {
        const bool is_named = !state.empty() && state.front().key == "name";
        state.insert(state.begin() + (is_named ? 1 : 0), {"id", {*id}});
    }
    if (const auto* terrain = node.try_get<Terrain>()) state.push_back({"terrain", {resources_.name_of(*terrain)}});

    const size_t first_component = state.size();
    if (auto held = components_.extract(node)) std::ranges::move(held.mapped(), std::back_inserter(state));
    const size_t component_count = state.size() - first_component;
    order_.arrange(node, state);
    for (Member& component : std::span(state).subspan(first_component, component_count)) {
        if (component.key == "behaviours") {
            for (Member& behaviour : std::get<Value::Object>(component.value.held)) refer(behaviour.value);
        } else {
            refer(component.value);
        }
    }
}

} // namespace keel
