#pragma once

#include <keel/gameplay/components.hpp>

// What the panels do to components beyond what each allows by itself, so that no edit leaves a scene that cannot be
// drawn or run. Each throws for an edit that it refuses, and then changes nothing.
namespace keel {

/// Built in and then declared: those that the node lacks, and has all that they need.
std::vector<const ComponentType*> addable_components(Node node);
void add_component(Node node, const ComponentType& component);
void remove_component(Node node, const ComponentType& component);
/// `ComponentType::describe`, which also keeps a flip book's frames within its sprite's texture.
void edit_component(Node node, const ComponentType& component, Fields& fields);

} // namespace keel
