#pragma once

#include <keel/gameplay/components.hpp>

#include "gameplay/fields/value.hpp"

namespace keel {

/// Keel's own, by their keys in a level file: "directional_light", "point_light", "spot_light", "camera" (Lens, with
/// its rig, bounds and zoom), "viewport", "render_target", "decal", "sprite", "flip_book", "emitter", "water", "route",
/// "patrol" and "persistent". Terrain, Animator and placed models are not among them: they are more than fields.
std::span<const ComponentType> built_in_components();

/// What was declared for the scene or, for a scene of prototypes, for its owner. In the order declared.
std::span<const ComponentType> declared_components(const Scene& scene);
/// Gives `to` the declarations of `from`.
void copy_declarations(const Scene& from, Scene& to);

/// Built in or declared. Null if there is none.
const ComponentType* component_of_type(const Scene& scene, const std::type_info& type);
bool has_component(Node node, const ComponentType& component);
/// With whatever else belongs to it, as a camera's rig does.
void detach_component(Node node, const ComponentType& component);

/// Attached to a node whose level file had behaviours that this program has not declared. They are saved again.
struct UnknownBehaviours {
    Value::Object by_name;
};

// The fields of Keel's other types.

void describe(Fields& fields, Environment& environment);
/// Its members. `fields(name, material)` is a leaf, which a level file keeps once however many use it.
void describe(Fields& fields, Material& material);
struct TerrainLook;
void describe(Fields& fields, TerrainLook& look);

} // namespace keel
