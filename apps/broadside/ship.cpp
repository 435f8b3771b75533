#include "ship.hpp"

#include "puffs.hpp"
#include "shells.hpp"
#include "ship_model.hpp"
#include "shipyard.hpp"

#include <keel/gameplay/aiming.hpp>
#include <keel/math/damping.hpp>

namespace broadside {
namespace {

constexpr float speed_astern = 9;
constexpr Angle fastest_turn = 42_deg;
constexpr TurretLimits turret_limits{.min_pitch = -15_deg, .yaw_speed = 110_deg, .pitch_speed = 50_deg};
constexpr float reload_seconds = 0.6f;

// The ship is kept off the shore as a circle, so wherever it can get to, it has room to turn round.
constexpr float turning_room = ship_length / 2 + 1;

} // namespace

Ship::Ship(Scene& scene, const Model& model, const Berth& berth) : node_(scene.add("ship")), heading_(berth.heading) {
    const Fitting fitting = fit_out(model);
    node_.set_local_position(in_world(berth.place)).set_local_rotation({.yaw = heading_});
    hull_ = node_.add("hull");
    hull_.add(model).set_local_transform(fitting.placement);
    turret_ = hull_.add(make_turret_mesh()).set_name("turret").set_local_position(fitting.turret_mount);
    gun_ = turret_.add(make_gun_mesh()).set_name("gun").set_local_position(gun_pivot);
}

void Ship::sail(Helm helm, const Chart& chart, float dt) {
    seconds_afloat_ += dt;
    speed_ = damp(speed_, helm.throttle * (helm.throttle > 0 ? top_speed : speed_astern), 0.9f, dt);
    turn_rate_ = damp(turn_rate_, helm.rudder * fastest_turn, 3, dt);
    heading_ = wrapped(heading_ + turn_rate_ * dt);

    const vec2 from = place();
    const vec2 step = direction_of(heading_) * speed_ * dt;
    const vec2 to = chart.slide(from, step, turning_room);
    if (to != from + step) speed_ = damp(speed_, glm::dot(to - from, direction_of(heading_)) / dt, 4, dt);

    node_.set_local_position(in_world(to)).set_local_rotation({.yaw = heading_});
    ride_the_swell();
    leave_wake(glm::distance(from, to));
}

void Ship::ride_the_swell() {
    const auto swell = [&](float period) { return sin(360_deg * seconds_afloat_ / period); };
    const float pace = speed_ / top_speed;
    const Angle heel = -8_deg * pace * (turn_rate_ / fastest_turn);
    hull_.set_local_position({0, 0.15f * swell(3.1f), 0});
    hull_.set_local_rotation({.pitch = 1.2_deg * (swell(3.9f) + pace), .roll = 2_deg * swell(5.3f) + heel});
}

void Ship::leave_wake(float distance) {
    constexpr float foam_spacing = 0.9f;
    metres_since_foam_ += distance;
    if (metres_since_foam_ < foam_spacing) return;
    metres_since_foam_ = 0;

    const float pace = std::abs(speed_) / top_speed;
    for (const float side : {-1.0f, 1.0f}) {
        const vec3 outward = node_.right() * side * pace;
        add_foam(node_.scene(), node_.to_world({side * 1.8f, 0, -5}), outward * random_.range(2.5f, 3.5f),
                 random_.range(0.5f, 1));
        add_foam(node_.scene(), node_.to_world({side * random_.range(0, 2), 0, 6}), outward * random_.range(0, 1),
                 random_.range(0.4f, 1.2f));
    }
}

void Ship::aim(vec3 target, float dt) {
    // From the turret's axis, so that the aim does not shift as the gun swings round it.
    const vec3 breech = turret_.to_world({0, gun_pivot.y, 0});
    aim_turret_along(turret_, gun_, direction_to_hit(breech, target), turret_limits, dt);
}

void Ship::fire() {
    if (seconds_afloat_ < loaded_at_) return;
    loaded_at_ = seconds_afloat_ + reload_seconds;
    add_shell(node_.scene(), gun_.world_position(), gun_.forward());
    add_burst(node_.scene(), gun_.to_world({0, 0, -gun_length}), rgb(0xe8e4dc), 0.7f);
}

} // namespace broadside
