#include <keel/gameplay/aiming.hpp>

#include <keel/math/direction.hpp>
#include <keel/math/turning.hpp>

#include "gameplay/motion_checks.hpp"

#include <algorithm>

namespace keel {
namespace {

/// One joint of a turret.
struct Hinge {
    Angle min;
    Angle max;
    Angle speed;

    Angle nearest_allowed(Angle wanted) const {
        return middle() + std::clamp(wrapped(wanted - middle()), -half(), half());
    }

    Angle swing(Angle from, Angle wanted, float dt) const {
        const Angle step = motion::turning_step(speed, dt);
        constexpr Angle rounding = 1e-6_rad;
        if (half() >= 180_deg - rounding) return turned_toward(from, wanted, step);
        // Measured from the middle of the allowed arc, the straight way between two angles never leaves it.
        const Angle present = middle() + wrapped(from - middle());
        return present + std::clamp(nearest_allowed(wanted) - present, -step, step);
    }

    Angle middle() const { return (min + max) / 2; }
    Angle half() const { return (max - min) / 2; }
};

Hinge checked_hinge(const Hinge& hinge, const char* name, const char* call) {
    if (!std::isfinite(hinge.half().radians()) || hinge.min > hinge.max) {
        fail("{0}: min_{1} ({2:g}) and max_{1} ({3:g}) must be finite and in order", call, name, hinge.min.degrees(),
             hinge.max.degrees());
    }
    motion::check_limit(hinge.speed.degrees(), "a turning speed", call);
    return hinge;
}

Hinge yaw_hinge(const TurretLimits& limits, const char* call) {
    return checked_hinge({limits.min_yaw, limits.max_yaw, limits.yaw_speed}, "yaw", call);
}

/// A direction in the world, in the space that the node's own pose is in.
vec3 into_parent_space(const Node& node, const vec3& direction, const char* call) {
    const Node parent = node.parent();
    if (!parent) return direction;
    const vec3 local(glm::inverse(glm::dmat3(mat3(parent.world_matrix()))) * glm::dvec3(direction));
    if (!is_finite(local)) fail("{}: the turret's parent has a scale of zero", call);
    return local;
}

/// Aims at the point `reach` in the world from the turret, for a gun that pivots at `pivot` in the turret's space.
void swing_turret(const Node& turret, const Node& gun, const vec3& reach, const vec3& pivot, const TurretLimits& limits,
                  float dt, const char* call) {
    motion::check_target(reach, call);
    motion::check_amount(dt, "dt", call);
    const Hinge yaw = yaw_hinge(limits, call);
    const Hinge pitch = checked_hinge({limits.min_pitch, limits.max_pitch, limits.pitch_speed}, "pitch", call);
    if (gun.parent() != turret) fail("{}: the gun must be a child of the turret", call);
    const vec3 scale = turret.local_scale();
    if (glm::any(glm::equal(scale, vec3(0)))) fail("{}: the turret has a scale of zero", call);
    if (reach == vec3(0)) return;

    // A mirror along Z points the barrel the other way.
    const float gun_sign = std::copysign(1.0f, gun.local_scale().z);
    const float barrel_sign = std::copysign(1.0f, scale.z) * gun_sign;
    const vec3 target = into_parent_space(turret, reach, call);
    const float range = std::hypot(target.x, target.z);
    const Angle present_yaw = to_yaw_pitch_roll(turret.local_rotation()).yaw;
    Angle wanted_yaw = present_yaw;
    if (range > 0) {
        // A gun that is mounted to one side has to toe in.
        const Angle toe_in = radians(std::asin(std::clamp(pivot.x * scale.x / range, -1.0f, 1.0f)));
        wanted_yaw = direction_to_yaw(target * barrel_sign) + toe_in * barrel_sign;
    }

    const vec3 from_gun = (rotated(target, -wanted_yaw) / scale - pivot) * gun_sign;
    const vec3 barrel = gun.local_rotation() * vec3(0, 0, -1);
    const auto elevation = [](const vec3& along) { return direction_to_heading({-along.z, along.y}, ZeroAlong::X); };
    turret.set_local_rotation({.yaw = yaw.swing(present_yaw, wanted_yaw, dt)});
    gun.set_local_rotation({.pitch = pitch.swing(elevation(barrel), elevation(from_gun), dt)});
}

} // namespace

bool aim_turret(Node turret, Node gun, const vec3& target, const TurretLimits& limits, float dt) {
    swing_turret(turret, gun, target - turret.world_position(), gun.local_position(), limits, dt, "aim_turret");
    return angle_between(gun.forward(), target - gun.world_position()) <= limits.tolerance;
}

bool aim_turret_along(Node turret, Node gun, const vec3& direction, const TurretLimits& limits, float dt) {
    swing_turret(turret, gun, direction, vec3(0), limits, dt, "aim_turret_along");
    return angle_between(gun.forward(), direction) <= limits.tolerance;
}

bool aim_turret_2d(Node turret, const vec2& target, const TurretLimits& limits, float dt) {
    constexpr const char* call = "aim_turret_2d";
    const vec2 reach = target - turret.position_2d();
    motion::check_target(vec3(reach, 0), call);
    motion::check_amount(dt, "dt", call);
    const Hinge hinge = yaw_hinge(limits, call);
    if (reach == vec2(0)) return true;

    const vec2 local =
        vec2(into_parent_space(turret, vec3(reach, 0), call)) * std::copysign(1.0f, turret.local_scale().y);
    const Angle present = direction_to_heading(vec2(turret.local_rotation() * vec3(0, 1, 0)));
    turret.set_local_rotation({.roll = hinge.swing(present, direction_to_heading(local), dt)});
    return abs(signed_angle(turret.forward_2d(), reach)) <= limits.tolerance;
}

} // namespace keel
