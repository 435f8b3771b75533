#pragma once

#include <keel/math/angle.hpp>
#include <keel/math/color.hpp>
#include <keel/math/types.hpp>

#include <optional>

namespace keel {

class Scene;

/// A level sheet of water at its node's height. It turns with the node's yaw, and ignores its tilt and scale.
struct Water {
    /// Metres along the node's X and Z, centred on it. Unset, the water reaches the horizon.
    std::optional<vec2> size{};
    /// Metres down from the surface to where the water ends, for a pool with rooms under it.
    float depth = 11000;
    Color shallow_color{0.05f, 0.62f, 0.56f};
    Color deep_color{0.005f, 0.11f, 0.26f};
    float clarity = 10;       ///< The depth in metres at which the bottom is lost from sight.
    float foam_depth = 0.6f;  ///< Water shallower than this many metres foams; 0 for none.
    float ripples = 1;        ///< How steep they are; 0 is a mirror.
    float ripple_length = 20; ///< Metres between the crests of the longest. They run along the node's -Z.
    float ripple_speed = 1;   ///< 0 holds them still.
};

/// The height in the world of the highest visible water at (x, z), even under land. Nothing where there is none.
/// Ripples only bend the light, so this is the very surface that is drawn.
std::optional<float> water_height(const Scene& scene, float x, float z);

} // namespace keel
