#pragma once

#include <keel/math/color.hpp>

#include <optional>

namespace keel {

/// What surrounds a scene.
struct Environment {
    /// Light that reaches every surface alike, in place of the light of the sky and the ground. Its alpha is how much
    /// of that it replaces: none until it is set.
    Color ambient{0.22f, 0.25f, 0.30f, 0};
    Color sky{0.16f, 0.36f, 0.75f};     ///< Overhead.
    Color horizon{0.62f, 0.74f, 0.86f}; ///< At and below eye level, and the colour of fog.
    std::optional<Color> background{};  ///< One flat colour in place of the sky.
    float fog_distance = 0;             ///< Metres at which half of a surface's colour is lost to fog; 0 for none.
    float exposure = 1;                 ///< Multiplies the light from lit surfaces.
    /// Rolls bright light off toward white. Off, it is cut at 1. Neither this nor `exposure` affects what is unlit.
    bool tone_mapping = true;
    Color ground{0.17f, 0.16f, 0.14f}; ///< Lights surfaces from below and shows in reflections. It is not drawn.
    float stars = 0;                   ///< How bright they are, from 0 to 1.
};

} // namespace keel
