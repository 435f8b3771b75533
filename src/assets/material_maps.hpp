#pragma once

#include <keel/assets/material.hpp>

#include <array>

namespace keel {

/// In the order that the shaders number them.
inline std::array<const TextureMap*, 4> maps_of(const Material& material) {
    return {&material.metal_rough_map, &material.normal_map, &material.occlusion_map, &material.emissive_map};
}

} // namespace keel
