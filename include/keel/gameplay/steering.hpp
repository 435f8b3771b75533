#pragma once

#include <keel/gameplay/aiming.hpp>

#include <span>
#include <vector>

// Points and speeds are in the world, and the node may be under any parent. Nothing overshoots, whatever `dt` is.
namespace keel {

/// How a node travels. It always moves straight at its goal, and turns to face it as it goes.
struct Steering {
    float speed = 1;            ///< Metres a second.
    Angle turn_speed = at_once; ///< Per second. Zero leaves the rotation alone.
    float stop_distance = 0;    ///< How far short of the target `chase` and `arrive` stop.
    float braking_seconds = 1;  ///< How long `arrive` takes to slow from full speed to rest.
    bool on_ground = false;     ///< In 3D: ignore heights, keep its own, and turn by yaw alone.
};

/// Moves toward the target at full speed. Returns whether it is there.
bool chase(Node node, const vec3& target, const Steering& steering, float dt);
bool chase_2d(Node node, const vec2& target, const Steering& steering, float dt);

/// Like `chase`, but brakes evenly to come to rest there.
bool arrive(Node node, const vec3& target, const Steering& steering, float dt);
bool arrive_2d(Node node, const vec2& target, const Steering& steering, float dt);

enum class RouteMode { Loop, BackAndForth, Once };

/// Points to visit in order, and how far one node has got.
template <class Vector>
struct BasicRoute {
    std::vector<Vector> points;
    RouteMode mode = RouteMode::Loop;
    size_t leg = 0; ///< How many points it has reached in this round. Set it to 0 to start again.
};

using Route = BasicRoute<vec3>;
using Route2d = BasicRoute<vec2>;

/// Goes from where the node is to the first point, and on along the route. Distance left over at a point carries into
/// the next leg. Returns whether the route is over, as one with no points is.
bool patrol(Node node, Route& route, const Steering& steering, float dt);
bool patrol_2d(Node node, Route2d& route, const Steering& steering, float dt);

/// Attach it beside a Route, as the editor's path tool does, and the node patrols that with no code of yours.
struct Patrol : Behaviour {
    Steering steering{};
    /// Whether it is also kept on the terrain, where there is any.
    bool follows_ground = true;

    void update(Node self, float dt) const;
};

struct GroundOptions {
    float height = 0;  ///< Of the node's origin, straight above the ground.
    bool tilt = false; ///< Whether to lean the node's +Y along the ground's normal. In 3D its yaw is kept.
};

/// Moves the node up or down onto the scene's terrain. Where there is none, it stays and this returns false.
bool keep_to_ground(Node node, const GroundOptions& options = {});
/// The same for a side view, in which the ground is the highest part of the line through `outline`.
bool keep_to_ground_2d(Node node, std::span<const vec2> outline, const GroundOptions& options = {});

} // namespace keel
