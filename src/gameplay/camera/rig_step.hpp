#pragma once

#include <keel/gameplay/camera.hpp>
#include <keel/math/damping.hpp>

namespace keel {

/// Where a rig wants its camera, in the world.
struct CameraShot {
    vec3 position{0};
    quat rotation = no_rotation;
    vec3 focus{0};      ///< What it is looking at. A blend swings round this.
    float widening = 1; ///< Times the height that an orthographic lens was given.
    vec3 pivot = focus; ///< The point of its subject that no wall may hide.
};

/// What a rig works from in one tick.
struct RigStep {
    Camera camera;
    const Input& input;
    ivec2 picture_size;
    float dt;
    Lens lens;      ///< As the user left it, without any widening.
    CameraShot now; ///< Where the camera is.
    bool is_2d;
    Node subject{};
    Node target{};
    bool cuts = false; ///< Whether to jump into place rather than catch up.

    /// How much of a gap closes in this step.
    float share(float rate) const { return cuts ? 1 : damping_share(rate, dt); }

    template <class T>
    void ease(T& value, const T& goal, float rate) const {
        value = cuts ? goal : damp(value, goal, rate, dt);
    }
    /// The short way round.
    void ease_turn(Angle& angle, Angle goal, float rate) const {
        angle = wrapped(angle + wrapped(goal - angle) * share(rate));
    }

    /// Half the width and height of the picture: in metres when orthographic, and otherwise one metre ahead.
    vec2 half_extent() const;
    /// Whether the mouse is over this camera's part of the picture.
    bool is_pointed_at() const;
    /// The pixels that the mouse moved with the right button held.
    vec2 drag() const;
    /// A 2D camera over `center`, at the depth and turn that it has.
    CameraShot centered_on(vec2 center) const;
};

/// Rigs stop short of the poles, where the picture would spin.
inline constexpr Angle steepest_pitch = 89_deg;
/// What one notch of the wheel zooms by.
inline constexpr float zoom_per_notch = 1.15f;

} // namespace keel
