#pragma once

#include <keel/scene/query.hpp>

#include <optional>
#include <variant>

// In every rig's options:
//   `rate`      is how quickly it catches up, per second (see `damp`). Infinity is at once.
//   `blend`     is the seconds that it takes to come over from the rig before it. A camera's first rig cuts.
//   `clearance` is the metres that it stays above terrain. With `std::nullopt` it goes through the ground.
//   `walls`     is which meshes it pulls in for. With `std::nullopt` it goes through them.

namespace keel {

/// A perspective camera comes in front of a mesh that hides its subject. It passes through blended ones, and through
/// its own subtree and those of the nodes that it tracks.
struct WallOptions {
    LayerMask layers = all_layers;
    float least_size = 0.6f; ///< A mesh that is under this many metres along every side, such as a bullet, is no wall.
    float rate = 3;          ///< How quickly it goes back out. It comes in at once.

    bool operator==(const WallOptions&) const = default;
};

/// While the right button is held, WASD moves, Q and E sink and rise, and the mouse looks around.
/// In 2D the mouse drags the world, Q and E zoom out and in, and the wheel zooms about the pointer.
struct FreeOptions {
    float speed = 10;             ///< Metres a second, in any direction.
    float boost = 4;              ///< Times the speed, with Shift held.
    bool needs_button = true;     ///< If false, the keys work without the right button.
    Angle sensitivity = 0.15_deg; ///< For each pixel that the mouse moves.
    float min_zoom = 0.05f;       ///< In 2D.
    float max_zoom = 20;
    std::optional<float> clearance{};

    bool operator==(const FreeOptions&) const = default;
};

/// Trails a target. A 2D camera only slides: it is centred `offset` from the target, and ignores `aim` and turns.
struct FollowOptions {
    /// From the target to the camera, in metres: +Z is behind it. Left as it is, a 2D camera takes it as zero.
    vec3 offset{0, 6, 12};
    vec3 aim{0, 0, 0}; ///< From the target to the point that the camera looks at.
    float rate = 5;
    bool turn_with_target = true; ///< Whether `offset` and `aim` swing round with the target's yaw.
    vec3 dead_zone{0};            ///< How far the target may stray each way along the world's axes, unfollowed.
    float look_ahead = 0;         ///< Seconds of the target's motion to lead it by, as far as keeps it in view.
    float blend = 0.5f;
    std::optional<float> clearance = 0.5f;
    std::optional<WallOptions> walls = WallOptions();

    bool operator==(const FollowOptions&) const = default;
};

/// Circles a target: a drag with the right button turns it, and the wheel moves it in and out.
/// A 2D camera stays centred on the target, and the picture turns by `yaw`.
struct OrbitOptions {
    float distance = 12;
    Angle yaw{};           ///< At zero the camera is on the target's +Z side, in the world's axes.
    Angle pitch = -25_deg; ///< Negative looks down. Kept within 89 degrees of level.
    vec3 aim{0, 0, 0};     ///< From the target to the point that it circles.
    Angle spin{};          ///< Yaw that it gains each second by itself.
    float rate = 12;
    Angle sensitivity = 0.25_deg; ///< For each pixel that the mouse moves. With zero, the wheel is ignored too.
    float min_distance = 1;       ///< As far as the wheel goes.
    float max_distance = 500;
    float blend = 0.5f;
    std::optional<float> clearance = 0.5f;
    std::optional<WallOptions> walls = WallOptions();

    bool operator==(const OrbitOptions&) const = default;
};

/// Looks past a player at a target, and backs away as far as it must to keep both in the picture.
/// An orthographic camera zooms out instead, and a 2D one is centred between the two.
struct LockOnOptions {
    vec3 offset{2, 4, 9}; ///< From the player to the camera at its closest: +Z is away from the target.
    float margin = 2;     ///< Metres around each of the two that stay in the picture.
    float rate = 5;
    float blend = 0.5f;
    std::optional<float> clearance = 0.5f;
    std::optional<WallOptions> walls = WallOptions();

    bool operator==(const LockOnOptions&) const = default;
};

/// What moves a camera, as plain data. With no options it is moved by hand.
struct CameraRig {
    std::variant<std::monostate, FreeOptions, FollowOptions, OrbitOptions, LockOnOptions> options{};
    Node subject{}; ///< What is followed or circled, or the player of a lock-on.
    Node target{};  ///< What a lock-on looks at.
};

} // namespace keel
