#pragma once

#include <keel/gameplay/fields.hpp>
#include <keel/scene/scene.hpp>

#include <functional>

namespace keel {

/// Attach this to a node, and level files leave it out, with its subtree. The app's first camera has it.
struct Transient {};

/// A kind of attachment that level files and the inspector know by name.
struct ComponentType {
    std::string name;
    const std::type_info* type = nullptr;
    /// Attaches a value with its defaults. Empty for a type that is never saved.
    std::function<void(Node)> attach{};
    /// Shows the node's value to `fields`, and keeps what that changes. Throws for a change that is not allowed.
    std::function<void(Node, Fields&)> describe{};
    std::function<void(Node)> detach{};
};

namespace detail {
void declare_component(Scene& scene, ComponentType type);
} // namespace detail

/// Has attachments of type T, such as a behaviour, saved under `name` and shown in the inspector, in this scene and its
/// prototypes. See `Fields`. Throws if the name is empty or another type's.
template <std::default_initializable T>
void declare(Scene& scene, std::string name) {
    detail::declare_component(
        scene, {std::move(name), &typeid(T), [](Node node) { node.attach(T()); },
                [](Node node, Fields& fields) { fields.members(node.get<T>()); }, [](Node node) { node.detach<T>(); }});
}

/// Has attachments of type T left out of level files. Saving one whose type was declared neither way throws.
template <class T>
void declare_unsaved(Scene& scene) {
    detail::declare_component(scene, {.type = &typeid(T), .detach = [](Node node) { node.detach<T>(); }});
}

} // namespace keel
