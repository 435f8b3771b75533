#include "level/nodes/node_components.hpp"

#include <keel/scene/animator.hpp>
#include <keel/terrain/terrain.hpp>

#include "core/fail.hpp"
#include "core/type_name.hpp"
#include "gameplay/camera/camera_state.hpp"
#include "gameplay/fields/component_types.hpp"
#include "level/models/kept_changes.hpp"
#include "level/nodes/order.hpp"
#include "scene/placed_model.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

/// Keel's attachments that are no components: they are saved under other keys, or not at all.
bool is_saved_otherwise(const std::type_info& type) {
    return type == typeid(Terrain) || type == typeid(Animator) || type == typeid(CameraState) ||
           type == typeid(UnknownBehaviours) || type == typeid(LoadedOrder) || type == typeid(PlacedModel) ||
           type == typeid(MissingPart) || type == typeid(KeptRemovals) || type == typeid(KeptKeys);
}

/// A game may write anything into a light or a sprite, but loading checks it.
void try_loading(const Value& captured, const ComponentType& component, Node stand_in) {
    if (!has_component(stand_in, component)) component.attach(stand_in);
    apply_fields(captured, [&](Fields& fields) { component.describe(stand_in, fields); });
}

Member capture_component(Node node, const ComponentType& component, Node stand_in = {}) {
    try {
        Value captured = capture_fields([&](Fields& fields) { component.describe(node, fields); });
        if (stand_in) try_loading(captured, component, stand_in);
        return {component.name, std::move(captured)};
    } catch (const Error& error) {
        fail("in \"{}\", {}", component.name, error.what());
    }
}

/// In the order that they were attached to the node.
std::vector<const ComponentType*> saved_components_of(Node node) {
    std::vector<const ComponentType*> found;
    const auto note = [&](const std::type_info& type, const detail::Attachment&) {
        const ComponentType* const component = component_of_type(node.scene(), type);
        if (component && component->attach) found.push_back(component);
        if (component || is_saved_otherwise(type)) return;
        fail("the attached {0} has not been declared: call keel::declare<{0}>(scene, name) or keel::declare_unsaved",
             readable_name(type));
    };
    checked(node, "save").attachments.each_of_node(SceneData::slot_of(node), note);
    return found;
}

} // namespace

Value::Object capture_node_components(Node node, Node stand_in) {
    std::vector<const ComponentType*> attached = saved_components_of(node);
    Value::Object components;
    for (const ComponentType& own : built_in_components()) {
        if (std::erase(attached, &own) > 0) components.push_back(capture_component(node, own, stand_in));
    }

    Value::Object behaviours;
    for (const ComponentType* declared : attached) behaviours.push_back(capture_component(node, *declared));
    if (const auto* unknown = node.try_get<UnknownBehaviours>()) {
        for (const Member& behaviour : unknown->by_name) {
            const auto replaces = [&](const ComponentType* declared) { return declared->name == behaviour.key; };
            if (std::ranges::none_of(attached, replaces)) behaviours.push_back(behaviour);
        }
    }
    if (!behaviours.empty()) components.push_back({"behaviours", {std::move(behaviours)}});
    return components;
}

} // namespace keel
