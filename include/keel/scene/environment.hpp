#pragma once

#include <keel/math/color.hpp>

#include <optional>

namespace keel {

/// What surrounds a scene.
struct Environment {
    Color ambient{0.22f, 0.25f, 0.30f}; ///< Light that reaches every surface.
    Color sky{0.16f, 0.36f, 0.75f};     ///< Overhead.
    Color horizon{0.62f, 0.74f, 0.86f}; ///< At and below eye level, and the colour of fog.
    std::optional<Color> background{};  ///< One flat colour in place of the sky.
    float fog_distance = 0;             ///< Metres at which half of a surface's colour is lost to fog; 0 for none.
    float exposure = 1;                 ///< Multiplies the light from lit surfaces.
    /// Rolls bright light off toward white. Off, it is cut at 1. Neither this nor `exposure` affects what is unlit.
    bool tone_mapping = true;
};

} // namespace keel
