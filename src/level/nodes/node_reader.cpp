#include "level/nodes/node_reader.hpp"

#include "level/models/members.hpp"
#include "level/nodes/node_basics.hpp"
#include "level/nodes/references.hpp"
#include "level/nodes/typed_camera.hpp"
#include "scene/content_checks.hpp"
#include "scene/scene_data.hpp"

#include <fmt/core.h>

namespace keel {
namespace {

[[noreturn]] void refuse_node_key(const Member& member) {
    std::vector<std::string_view> keys(basic_node_keys.begin(), basic_node_keys.end());
    keys.insert(keys.end(), {"id", "mesh", "material", "terrain", "model", "parts", "part"});
    keys.insert(keys.end(), late_node_keys.begin(), late_node_keys.end());
    for (const ComponentType& type : built_in_components()) keys.emplace_back(type.name);
    keys.insert(keys.end(), {"behaviours", "order", "children"});
    throw ValueError(member.offset, unknown_key_message(member.key, keys));
}

Value::Object& require_members(Member& member) {
    if (auto* members = std::get_if<Value::Object>(&member.value.held)) return *members;
    throw ValueError(member.value.offset,
                     fmt::format("\"{}\" should be an object, not {}", member.key, kind_of(member.value)));
}

const ComponentType* component_called(std::span<const ComponentType> types, std::string_view name) {
    const auto found = std::ranges::find(types, name, &ComponentType::name);
    return found != types.end() && found->attach ? &*found : nullptr;
}

/// Runs `work`, and adds to any error where it arose.
template <class Work>
void in_component(Node node, std::string_view name, uint32_t offset, const Work& work) {
    try {
        at_offset(offset, work);
    } catch (const ValueError& error) {
        throw ValueError(error.offset,
                         fmt::format("in \"{}\" of {}: {}", name, node_in_words(node.name()), error.what()));
    }
}

} // namespace

void NodeReader::read(Node node, Value::Object state, uint32_t place) {
    std::optional<Value> mesh;
    std::optional<Value> material;
    Value::Object components;
    // What is left in `state` is the basics.
    auto kept = state.begin();
    for (Member& member : state) {
        const std::string_view key = member.key;
        if (std::ranges::find(basic_node_keys, key) != basic_node_keys.end()) {
            if (&*kept != &member) *kept = std::move(member);
            ++kept;
        } else if (key == "mesh") {
            mesh = std::move(member.value);
        } else if (key == "material") {
            material = std::move(member.value);
        } else if (key == "id") {
            read_id(node, member.value);
        } else if (key == "terrain" || key == "behaviours" || component_called(built_in_components(), key)) {
            components.push_back(std::move(member));
        } else {
            refuse_node_key(member);
        }
    }
    state.erase(kept, state.end());
    apply_node_basics(node, std::move(state));
    if (mesh || material) read_look(node, mesh ? &*mesh : nullptr, material ? &*material : nullptr);
    if (!components.empty()) queue_components(node, components, place);
}

void NodeReader::read_id(Node node, const Value& id) {
    const auto* text = id.get_if<std::string>();
    if (!text) throw ValueError(id.offset, fmt::format("\"id\" should be text, not {}", kind_of(id)));
    if (!ids_.try_emplace(*text, node).second) {
        throw ValueError(id.offset, fmt::format("another node has the id \"{}\" too", *text));
    }
}

void NodeReader::read_look(Node node, const Value* mesh, const Value* material) {
    SceneData& data = *SceneData::of(node);
    const Slot slot = SceneData::slot_of(node);
    const Look& before = data.looks[data.appearances[slot].look];
    const Look& none = data.looks[0];
    const Mesh* new_mesh = mesh ? &none.mesh : &before.mesh;
    const Material* new_material = material ? &none.material : &before.material;
    if (mesh && !mesh->is_null()) new_mesh = &resources_.mesh(*mesh);
    if (material && !material->is_null()) {
        new_material = &resources_.material(*material);
        at_offset(material->offset, [&] { check_content(*new_material); });
    }
    data.set_look(slot, data.looks.acquire(*new_mesh, *new_material));
}

void NodeReader::queue_components(Node node, Value::Object& components, uint32_t place) {
    // In Keel's order and not the file's, because one component may need another.
    const auto find = [&](std::string_view key) {
        const auto found = std::ranges::find(components, key, &Member::key);
        return found != components.end() ? &*found : nullptr;
    };
    if (Member* camera = find("camera")) complete_2d_camera(require_members(*camera));
    if (Member* terrain = find("terrain")) queue(node, nullptr, *terrain, false, place);
    for (const ComponentType& type : built_in_components()) {
        if (Member* member = find(type.name)) queue(node, &type, *member, false, place);
    }
    if (Member* behaviours = find("behaviours")) {
        for (Member& member : require_members(*behaviours)) {
            queue(node, component_called(declared_components(scene_), member.key), member, true, place);
        }
    }
}

void NodeReader::queue(Node node, const ComponentType* type, Member& member, bool is_behaviour, uint32_t place) {
    if (type || is_behaviour) require_members(member);
    OrderKey key{member.key, is_behaviour};
    const Round round = order_.round_of(key, place);
    waiting_.push_back({node, type, std::move(key), std::move(member.value), place, round});
}

void NodeReader::resolve(Value& fields) {
    const auto node_of = [&](const Value& id) {
        const auto& text = std::get<std::string>(id.held);
        const auto found = ids_.find(text);
        if (found == ids_.end()) {
            const char* const hint = scene_.find(text) ? "; a node of that name needs an \"id\" too" : "";
            throw ValueError(id.offset, fmt::format("no node has the id \"{}\"{}", text, hint));
        }
        return found->second;
    };
    auto* members = std::get_if<Value::Object>(&fields.held);
    if (!members) return;
    for (Member& field : *members) {
        resources_.resolve(field.value);
        resolve_nodes(field.value, node_of);
    }
}

void NodeReader::finish(FunctionRef<void(float)> progress) {
    constexpr size_t components_per_report = 4096;
    attach_in_order();
    for (size_t done = 0; done < waiting_.size(); ++done) {
        if (done % components_per_report == 0) progress(static_cast<float>(done) / static_cast<float>(waiting_.size()));
        Waiting& next = waiting_[done];
        in_component(next.node, next.key.name, next.value.offset, [&] { fill(next); });
    }
    if (std::ranges::any_of(waiting_, &Waiting::is_unknown)) keep_loaded_order();
}

void NodeReader::attach_in_order() {
    std::vector<const Waiting*> sorted;
    for (const Waiting& waiting : waiting_) {
        if (!waiting.is_unknown()) sorted.push_back(&waiting);
    }
    std::ranges::stable_sort(sorted, {}, [](const Waiting* next) { return std::pair(next->round, next->place); });
    for (const Waiting* next : sorted) {
        in_component(next->node, next->key.name, next->value.offset, [&] {
            if (!next->type) {
                next->node.attach(resources_.terrain(next->value));
            } else if (!has_component(next->node, *next->type)) {
                next->type->attach(next->node);
            }
        });
    }
}

void NodeReader::fill(Waiting& waiting) {
    Value fields = std::move(waiting.value);
    resolve(fields);
    if (waiting.type) {
        apply_fields(fields, [&](Fields& visitor) { waiting.type->describe(waiting.node, visitor); });
    } else if (waiting.is_unknown()) {
        auto* unknown = waiting.node.try_get<UnknownBehaviours>();
        if (!unknown) unknown = &waiting.node.attach(UnknownBehaviours());
        unknown->by_name.push_back({waiting.key.name, std::move(fields)});
    }
}

void NodeReader::keep_loaded_order() {
    for (const Waiting& waiting : waiting_) {
        if (waiting.round == 0 && !waiting.node.try_get<UnknownBehaviours>()) continue;
        auto* loaded = waiting.node.try_get<LoadedOrder>();
        if (!loaded) loaded = &waiting.node.attach(LoadedOrder());
        loaded->entries.push_back({waiting.key, waiting.round});
    }
}

} // namespace keel
