#include <keel/gameplay/aiming.hpp>

#include <keel/math/damping.hpp>
#include <keel/math/direction.hpp>
#include <keel/math/turning.hpp>

#include "gameplay/motion_checks.hpp"

namespace keel {
namespace {

/// A node's rotation in the world. That of an unmirrored top node is its local one, which is far cheaper to reach.
class WorldFacing {
public:
    explicit WorldFacing(const Node& node)
        : node_(node), is_local_(node.parent() == Node() && glm::all(glm::greaterThan(node.local_scale(), vec3(0)))) {}

    quat rotation() const { return is_local_ ? node_.local_rotation() : node_.world_rotation(); }

    void set(const quat& rotation) const {
        if (is_local_) {
            node_.set_local_rotation(rotation);
        } else {
            node_.set_world_rotation(rotation);
        }
    }

    /// The rotation with its pitch and roll taken out.
    quat upright() const;

private:
    Node node_;
    bool is_local_;
};

quat WorldFacing::upright() const {
    const quat whole = rotation();
    if (whole.x == 0 && whole.z == 0) return whole;
    return to_rotation({.yaw = to_yaw_pitch_roll(whole).yaw});
}

// An `advance` below takes the present rotation and the wanted one, and gives the next.

template <class Advance>
bool aim_freely(const Node& node, const vec3& target, const char* call, Advance advance) {
    motion::check_target(target, call);
    const vec3 direction = target - node.world_position();
    if (direction == vec3(0)) return true;
    const WorldFacing facing(node);
    const quat wanted = look_rotation(direction);
    const quat next = advance(facing.rotation(), wanted);
    facing.set(next);
    return next == wanted;
}

template <class Advance>
bool aim_by_yaw(const Node& node, const vec3& target, const char* call, Advance advance) {
    motion::check_target(target, call);
    const vec3 direction = target - node.world_position();
    if (direction.x == 0 && direction.z == 0) return true;
    const WorldFacing facing(node);
    const quat wanted = look_rotation({direction.x, 0, direction.z});
    const quat next = advance(facing.upright(), wanted);
    facing.set(next);
    return next == wanted;
}

/// The counter-clockwise turn that would make the node face the target.
Angle bearing_2d(const Node& node, const vec2& target) {
    return signed_angle(node.forward_2d(), target - node.position_2d());
}

void turn_in_world_2d(const Node& node, Angle turn) {
    if (turn != 0_deg) node.set_heading_2d(node.heading_2d() + turn);
}

auto by_step(Angle step, const char* call) {
    motion::check_limit(step.degrees(), "the step", call);
    return [step](const quat& from, const quat& to) { return turned_toward(from, to, step); };
}

float checked_share(float rate, float dt, const char* call) {
    motion::check_limit(rate, "the rate", call);
    motion::check_amount(dt, "dt", call);
    return damping_share(rate, dt);
}

auto by_damping(float rate, float dt, const char* call) {
    const float share = checked_share(rate, dt, call);
    return [share](const quat& from, const quat& to) { return glm::slerp(from, to, share); };
}

} // namespace

void look_at_yaw(Node node, const vec3& target) {
    aim_by_yaw(node, target, "look_at_yaw", [](const quat&, const quat& wanted) { return wanted; });
}

bool turn_toward(Node node, const vec3& target, Angle step) {
    return aim_freely(node, target, "turn_toward", by_step(step, "turn_toward"));
}

bool turn_toward_yaw(Node node, const vec3& target, Angle step) {
    return aim_by_yaw(node, target, "turn_toward_yaw", by_step(step, "turn_toward_yaw"));
}

bool turn_toward_2d(Node node, const vec2& target, Angle step) {
    motion::check_limit(step.degrees(), "the step", "turn_toward_2d");
    motion::check_target(vec3(target, 0), "turn_toward_2d");
    const Angle bearing = step < 180_deg ? bearing_2d(node, target) : 0_deg;
    if (abs(bearing) <= step) {
        node.look_at_2d(target);
        return true;
    }
    turn_in_world_2d(node, bearing > 0_deg ? step : -step);
    return false;
}

void damp_toward(Node node, const vec3& target, float rate, float dt) {
    aim_freely(node, target, "damp_toward", by_damping(rate, dt, "damp_toward"));
}

void damp_toward_yaw(Node node, const vec3& target, float rate, float dt) {
    aim_by_yaw(node, target, "damp_toward_yaw", by_damping(rate, dt, "damp_toward_yaw"));
}

void damp_toward_2d(Node node, const vec2& target, float rate, float dt) {
    const float share = checked_share(rate, dt, "damp_toward_2d");
    motion::check_target(vec3(target, 0), "damp_toward_2d");
    turn_in_world_2d(node, bearing_2d(node, target) * share);
}

} // namespace keel
