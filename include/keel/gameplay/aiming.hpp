#pragma once

#include <keel/scene/node.hpp>

#include <limits>

// Targets are points in the world, and the node may be under any parent. With a target at its own position, a node
// stays as it is. A `_yaw` function leaves the node upright in the world and ignores the target's height.
namespace keel {

/// As a step or a speed of turning: no limit.
inline constexpr Angle at_once = radians(std::numeric_limits<float>::infinity());

/// `Node::look_at`, by yaw alone.
void look_at_yaw(Node node, const vec3& target);

/// Turns the short way round by at most `step`, such as `90_deg * dt`. Returns whether it now faces the target.
bool turn_toward(Node node, const vec3& target, Angle step);
bool turn_toward_yaw(Node node, const vec3& target, Angle step);
bool turn_toward_2d(Node node, const vec2& target, Angle step);

/// Turns quickly at first and then more gently, the same at any frame rate. See `damp` for `rate`.
void damp_toward(Node node, const vec3& target, float rate, float dt);
void damp_toward_yaw(Node node, const vec3& target, float rate, float dt);
void damp_toward_2d(Node node, const vec2& target, float rate, float dt);

/// How a turret and its gun can move. Yaw is from the turret's parent's forward, and pitch from the turret's.
struct TurretLimits {
    /// The arc runs left from `min_yaw` to `max_yaw`: 90 to 270 degrees faces aft. A whole turn has no stops.
    Angle min_yaw = degrees(-180);
    Angle max_yaw = degrees(180);
    Angle min_pitch = degrees(-90);
    Angle max_pitch = degrees(90);
    Angle yaw_speed = at_once;    ///< Per second.
    Angle pitch_speed = at_once;  ///< Per second.
    Angle tolerance = degrees(1); ///< How far off still counts as on target.
};

/// Yaws `turret` and pitches `gun`, which must be its child, to point the gun's `forward()` at the target or as near as
/// the limits allow. The turret goes the long way round rather than through its forbidden arc. Both local rotations
/// are replaced. Returns whether the gun is on target.
bool aim_turret(Node turret, Node gun, const vec3& target, const TurretLimits& limits, float dt);
/// The same for a direction in the world, such as `ballistic_aim` gives.
bool aim_turret_along(Node turret, Node gun, const vec3& direction, const TurretLimits& limits, float dt);
/// The same for one node in 2D, whose heading within its parent the yaw limits bound.
bool aim_turret_2d(Node turret, const vec2& target, const TurretLimits& limits, float dt);

} // namespace keel
