#pragma once

#include "editor/document.hpp"

namespace keel {

/// Something that the Add menu makes.
struct Addable {
    std::string_view name;
    Node (*make)(Scene&);
    float height = 0; ///< Of its origin, over the surface that it is put on.
    bool starts_group = false;
};

std::span<const Addable> addables();

/// Makes one on the point, under a name of its own, as one step, and selects it.
Node add_at(Document& document, const Addable& kind, vec3 point);

} // namespace keel
