#pragma once

#include "assets/gltf/document.hpp"

namespace keel::gltf {

/// A material whose image is not decoded yet.
struct MaterialPlan {
    Material material{.alpha = AlphaMode::Opaque};
    int image = -1;
    Sampling sampling{};
    int uv_set = 0;
};

/// A negative index gives glTF's default material.
MaterialPlan plan_material(const Document& document, int index);

} // namespace keel::gltf
