#include "core/fail.hpp"
#include "gameplay/fields/component_types.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

struct Declarations {
    std::vector<ComponentType> types;
};

std::vector<ComponentType>& declarations_of(const Scene& scene) {
    const Scene* const owner = scene.data().prototype_owner;
    return (owner ? *owner : scene).shared<Declarations>().types;
}

const ComponentType* find_component(std::span<const ComponentType> types, const std::type_info& type) {
    const auto found = std::ranges::find_if(types, [&](const ComponentType& known) { return *known.type == type; });
    return found != types.end() ? &*found : nullptr;
}

} // namespace

void detail::declare_component(Scene& scene, ComponentType type) {
    if (type.attach && type.name.empty()) fail("declare: the name is empty");
    if (const ComponentType* own = find_component(built_in_components(), *type.type)) {
        fail("declare: that type is Keel's own \"{}\", which needs no declaring", own->name);
    }
    std::vector<ComponentType>& types = declarations_of(scene);
    const auto same_type = [&](const ComponentType& known) { return *known.type == *type.type; };
    for (const ComponentType& known : types) {
        const bool clashes = type.attach && known.name == type.name && !same_type(known);
        if (clashes) fail("declare: another type is already called \"{}\"", type.name);
    }
    const auto earlier = std::ranges::find_if(types, same_type);
    (earlier != types.end() ? *earlier : types.emplace_back()) = std::move(type);
}

std::span<const ComponentType> declared_components(const Scene& scene) {
    return declarations_of(scene);
}

void copy_declarations(const Scene& from, Scene& to) {
    for (const ComponentType& type : std::vector(declarations_of(from))) detail::declare_component(to, type);
}

const ComponentType* component_of_type(const Scene& scene, const std::type_info& type) {
    const ComponentType* const own = find_component(built_in_components(), type);
    return own ? own : find_component(declarations_of(scene), type);
}

bool has_component(Node node, const ComponentType& component) {
    return checked(node, "get").attachments.find(SceneData::slot_of(node), *component.type) != nullptr;
}

} // namespace keel
