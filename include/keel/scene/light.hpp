#pragma once

#include <keel/math/color.hpp>

namespace keel {

/// Light from far away, such as the sun. A scene with no light at all is drawn under a default one.
struct DirectionalLight {
    vec3 direction{-1, -2, -0.5f}; ///< The way the light travels, in its node's space. Any length but zero.
    Color color{};
    float intensity = 1; ///< At 1, a white surface that faces the light is white.
};

} // namespace keel
