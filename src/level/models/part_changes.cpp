#include "level/models/part_changes.hpp"

#include "assets/clip_data.hpp"
#include "gameplay/fields/component_types.hpp"
#include "level/models/members.hpp"
#include "level/nodes/node_basics.hpp"
#include "level/nodes/node_components.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

bool is_among_keys(std::span<const std::string> keys, std::string_view key) {
    return std::ranges::find(keys, key) != keys.end();
}

Value default_of_basic(std::string_view key) {
    const Value zero{0.0f};
    const Value one{1.0f};
    if (key == "name") return {std::string()};
    if (key == "tags") return {Value::List()};
    if (key == "position") return {Value::List{zero, zero, zero}};
    if (key == "rotation") return {Value::List{zero, zero, zero, one}};
    if (key == "scale") return {Value::List{one, one, one}};
    return key == "visible" ? Value{true} : Value();
}

const LocalPose& stored_pose_of(Node node) {
    return SceneData::of(node)->nodes[SceneData::slot_of(node)].local;
}

/// A clip that has stopped leaves the file's rotation behind, normalised.
bool has_rotation_of(Node part, Node base) {
    const auto numbers = [](const quat& rotation) { return vec4(rotation.x, rotation.y, rotation.z, rotation.w); };
    const vec4 now = numbers(stored_pose_of(part).rotation);
    const vec4 before = numbers(stored_pose_of(base).rotation);
    return now == before || now == unit_rotation(before);
}

/// A shortcut for most parts. A model gives none tags, hiding, a layer or a tint.
bool has_basics_of(Node part, Node base) {
    const SceneData& scene = *SceneData::of(part);
    const Slot slot = SceneData::slot_of(part);
    return stored_pose_of(part).position == stored_pose_of(base).position &&
           stored_pose_of(part).scale == stored_pose_of(base).scale && has_rotation_of(part, base) &&
           !scene.tags.first_of_node(slot) && !scene.appearances[slot].hidden_itself && !scene.layers.own(slot) &&
           !scene.tints.own(slot) && part.name() == base.name();
}

void add_changed_basics(Node part, Node base, std::span<const std::string> always, Value::Object& changes) {
    if (always.empty() && has_basics_of(part, base)) return;
    Value::Object now;
    Value::Object before;
    capture_node_basics(part, now);
    capture_node_basics(base, before);
    for (const std::string_view key : basic_node_keys) {
        const auto value_in = [&](const Value::Object& basics) {
            const Value* const found = value_at_key(basics, key);
            return found ? *found : default_of_basic(key);
        };
        const bool is_same = key == "rotation" ? has_rotation_of(part, base) : value_in(now) == value_in(before);
        if (!is_same || is_among_keys(always, key)) changes.push_back({std::string(key), value_in(now)});
    }
}

bool shares_a_texture(const Material& one, const Material& other) {
    const auto textures = [](const Material& of) {
        return std::array{&of.texture, &of.metal_rough_map.texture, &of.normal_map.texture, &of.occlusion_map.texture,
                          &of.emissive_map.texture};
    };
    const auto differ = [](const Texture* left, const Texture* right) { return !*left || *left != *right; };
    return !std::ranges::equal(textures(one), textures(other), differ);
}

Value changed_material_fields(Material now, Material before) {
    Value changes = capture_fields([&](Fields& fields) { describe(fields, now); });
    const Value given = capture_fields([&](Fields& fields) { describe(fields, before); });
    std::erase_if(std::get<Value::Object>(changes.held), [&](const Member& field) {
        const Value* const old = value_at_key(std::get<Value::Object>(given.held), field.key);
        return old && *old == field.value;
    });
    return changes;
}

void add_changed_look(Node part, Node base, std::span<const std::string> always, PartChanges& changes) {
    const auto look_of = [](Node node) -> const Look& {
        const SceneData& scene = *SceneData::of(node);
        return scene.looks[scene.appearances[SceneData::slot_of(node)].look];
    };
    const Look& now = look_of(part);
    const Look& before = look_of(base);
    if (now.mesh != before.mesh || is_among_keys(always, "mesh")) {
        changes.own.push_back({"mesh", now.mesh ? Value{now.mesh} : Value()});
    }
    if (now.material == before.material && !is_among_keys(always, "material")) return;
    if (shares_a_texture(now.material, before.material)) {
        changes.late.push_back({"material_changes", changed_material_fields(now.material, before.material)});
    } else if (now.material == Material()) {
        changes.own.push_back({"material"});
    } else {
        changes.own.push_back({"material", {std::make_shared<const Material>(now.material)}});
    }
}

void add_changed_components(Node base, std::span<const std::string> always, PartChanges& changes) {
    const Value::Object before = capture_node_components(base, {});
    if (before.empty() && always.empty()) return;
    for (const ComponentType& type : built_in_components()) {
        const Value* const now = value_at_key(changes.components, type.name);
        const Value* const given = value_at_key(before, type.name);
        if (given) changes.given.push_back(type.name);
        if (!now && (given || is_among_keys(always, type.name))) changes.own.push_back({type.name});
        if (now && given && *now == *given) take_key(changes.components, type.name);
    }
}

} // namespace

PartChanges capture_part_changes(Node part, Node base, Value::Object components, std::span<const std::string> always) {
    PartChanges changes{.components = std::move(components)};
    add_changed_basics(part, base, always, changes.own);
    add_changed_look(part, base, always, changes);
    add_changed_components(base, always, changes);
    return changes;
}

} // namespace keel
