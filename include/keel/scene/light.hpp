#pragma once

#include <keel/math/angle.hpp>
#include <keel/math/color.hpp>

namespace keel {

/// Light from far away, such as the sun. A scene with no light at all is drawn under a default one.
struct DirectionalLight {
    vec3 direction{-1, -2, -0.5f}; ///< The way the light travels, in its node's space. Any length but zero.
    Color color{};
    float intensity = 1; ///< At 1, a white surface that faces the light is white.
    /// The first visible light that has this set casts shadows.
    bool shadows = true;
};

/// Light from its node's origin in every direction, which falls with the square of the distance.
struct PointLight {
    Color color{};
    float intensity = 10; ///< At 1, a white surface that faces it from a metre away is white.
    /// In metres, whatever the node's scale. It fades to nothing there. Zero is as far as it can be seen.
    float range = 0;
};

/// A point light that shines only within a cone.
struct SpotLight {
    vec3 direction{0, 0, -1}; ///< In its node's space. Any length but zero.
    Color color{};
    float intensity = 40;
    float range = 0;
    // From the cone's axis. It is full within the first, and nothing beyond the second, which is at most 90 degrees.
    Angle inner_angle = degrees(20);
    Angle outer_angle = degrees(30);
};

} // namespace keel
