#pragma once

#include "gameplay/fields/value.hpp"

namespace keel {

/// A mesh of <keel/assets/primitives.hpp>, by the arguments that make it.
struct MeshShape {
    std::string_view kind; ///< "box", "sphere", "cylinder", "cone", "quad" or "plane".
    vec3 size{1};          ///< A quad and a plane have only the first two.
    float radius = 0.5f;
    float height = 1;
    int segments = 32;

    /// As one field that is named after its kind.
    void describe(Fields& fields);
    /// Throws for an argument out of its range.
    Mesh make() const;
    /// Such as "box-2x1x4".
    std::string name() const;
};

/// The shape that gives the mesh bit for bit, if there is one. `encoded` is from `encode_mesh`.
std::optional<MeshShape> shape_of_mesh(const Mesh& mesh, std::span<const uint8_t> encoded);

} // namespace keel
