#pragma once

#include <keel/assets/material.hpp>
#include <keel/assets/mesh.hpp>

namespace keel {

/// A mesh with a material. A scene keeps each distinct pair once, and nodes that share one are instanced.
struct Look {
    Mesh mesh{};
    Material material{};

    bool operator==(const Look&) const = default;
};

} // namespace keel
