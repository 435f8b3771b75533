#pragma once

#include <keel/assets/texture.hpp>
#include <keel/math/angle.hpp>

namespace keel {

enum class Blend { Alpha, Additive };

/// An image projected straight down onto terrain, centred under (or over) its node and turned by the node's yaw.
/// Seen from above with -Z up the screen, it is upright and unmirrored.
struct Decal {
    Texture texture{};
    float half_size = 1; ///< Metres from the centre to an edge, whatever the node's scale. Zero draws nothing.
    Angle rotation{};    ///< Counter-clockwise seen from above.
    Color tint{};
    Blend blend = Blend::Alpha;
    /// It also lies on the meshes and water in these layers, as a LayerMask.
    uint32_t layers = 0;
};

} // namespace keel
