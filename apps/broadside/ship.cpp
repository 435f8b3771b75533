#include "ship.hpp"

#include "art/art.hpp"
#include "effects.hpp"
#include "shell.hpp"
#include "shipyard.hpp"

namespace broadside {
namespace {

Node part_of(Node ship, const std::string& path) {
    const std::optional<Node> part = ship.find(path);
    if (!part) throw Error("the ship \"" + ship.name() + "\" has no \"" + path + "\" under it");
    return *part;
}

} // namespace

void Course::steer(Helm helm, const Chart& chart, float dt) {
    constexpr float share_astern = 0.5f;
    // The ship is kept off the shore as a circle, so wherever it can get to, it has room to turn round.
    constexpr float turning_room = ship_length / 2 + 1;
    speed = damp(speed, helm.throttle * top_speed * (helm.throttle > 0 ? 1 : share_astern), 1.3f, dt);
    turn_rate = damp(turn_rate, helm.rudder * fastest_turn, 4, dt);
    heading = wrapped(heading + turn_rate * dt);
    const vec2 step = velocity() * dt;
    const vec2 reached = chart.slide(place, step, turning_room);
    if (reached != place + step) speed = damp(speed, glm::dot(reached - place, direction_of(heading)) / dt, 4, dt);
    place = reached;
}

float Course::distance_to(vec2 other) const {
    constexpr float half_beam = 3;
    const vec2 to_bow = direction_of(heading) * (ship_length / 2 - 2 * half_beam);
    return distance_between({place - to_bow, place + to_bow}, other) - half_beam;
}

void Ship::describe(Fields& fields) {
    fields("hull", full_hull, {.min = 1});
    fields("top_speed", course.top_speed, {.min = 1});
    fields("fastest_turn", course.fastest_turn, {.min = 1});
    fields("reload_seconds", reload_seconds, {.min = 0.1f});
    fields("salvo_shells", salvo_shells, {.min = 1});
    fields("salvo_seconds", salvo_seconds, {.min = 1});
}

void Ship::start(Node self) {
    hull = part_of(self, "hull");
    gun = part_of(self, "hull/turret/gun");
    circle = part_of(self, "magic circle");
    course.place = place_of(self);
    course.heading = heading_of(on_map(self.forward()));
}

void Ship::update(Node self, float dt) {
    const World& world = world_of(self);
    seconds_afloat += dt;
    flinch = std::max(flinch - 2 * dt, 0.0f);
    if (!world.is_at_war) orders = {};
    course.steer(orders.helm, *world.chart, dt);
    self.set_world_position(in_world(course.place)).set_local_rotation({.yaw = course.heading});
    ride_the_swell(dt);

    constexpr float foam_for_each_metre = 2.2f;
    for (const Node wake : self.scene().tagged("wake")) {
        wake.get<Emitter>().rate = foam_for_each_metre * std::abs(course.speed);
    }
    if (const auto smoke = hull.find("smoke")) smoke->get<Emitter>().rate = std::max(0.5f - health(), 0.0f) * 24;

    circle.set_visible(world.is_at_war);
    if (!world.is_at_war) return;
    lay_gun(dt);
    work_gun(dt);
}

void Ship::ride_the_swell(float dt) const {
    if (health() <= 0) {
        constexpr vec3 sea_bed(0, -9, 0);
        hull.set_local_position(damp(hull.local_position(), sea_bed, 0.25f, dt));
        const float sunk = hull.local_position().y / sea_bed.y;
        hull.set_local_rotation({.pitch = 32_deg * sunk, .roll = 28_deg * sunk}).set_tint({});
        return;
    }
    const auto swell = [&](float period) { return sin(360_deg * seconds_afloat / period); };
    const float pace = course.speed / course.top_speed;
    const Angle heel = -8_deg * pace * (course.turn_rate / course.fastest_turn);
    hull.set_local_position({0, 0.15f * swell(3.1f), 0}).set_tint({1 + 2 * flinch, 1 - flinch / 2, 1 - flinch / 2});
    hull.set_local_rotation({.pitch = 1.2_deg * (swell(3.9f) + pace), .roll = 2_deg * swell(5.3f) + heel});
}

void Ship::lay_gun(float dt) {
    constexpr TurretLimits limits{.min_pitch = -30_deg, .yaw_speed = 240_deg, .pitch_speed = 120_deg};
    const vec3 breech = gun.world_position();
    const auto shot = ballistic_aim(
        breech, orders.aim, {.speed = muzzle_speed, .gravity = shell_gravity, .target_velocity = orders.aim_velocity});
    const vec3 farthest = yaw_to_direction(direction_to_yaw(orders.aim - breech), 45_deg);
    aim_turret_along(gun.parent(), gun, shot ? shot->direction : farthest, limits, dt);

    // The circle goes by where the gun really points, which may not yet be where it was told to.
    gunline = foresee(gun.scene(), {gun.world_position(), gun.forward() * muzzle_speed});
    circle.set_world_position(gunline.back()).set_world_rotation(to_rotation({.yaw = 25_deg * seconds_afloat}));
}

void Ship::work_gun(float dt) {
    constexpr float salvo_interval = 0.13f;
    reloading = std::max(reloading - dt, 0.0f);
    salvo_reloading = std::max(salvo_reloading - dt, 0.0f);
    if (orders.salvo && salvo_reloading == 0) {
        salvo_left = salvo_shells;
        salvo_reloading = salvo_seconds;
        reloading = 0;
    }
    if (reloading > 0 || (!orders.fire && salvo_left <= 0)) return;
    salvo_left = std::max(salvo_left - 1, 0);
    reloading = salvo_left > 0 ? salvo_interval : reload_seconds;

    const Node shell = gun.scene().spawn("shell").set_world_position(gun.world_position()).teleport();
    shell.get<Shell>().flight = {gun.world_position(), gun.forward() * muzzle_speed};
    muzzle_flash(gun.scene(), gun.to_world({0, 0, -gun_length}), gun.forward());
    sound_from(gun, &Sounds::cannon, 0.8f);
    App::of(gun).camera().shake({.strength = 0.004f, .seconds = 0.2f});
}

void Ship::hurt(Node self, float amount) {
    // One volley hurts only once.
    if (!world_of(self).is_at_war || flinch > 0) return;
    damage = std::min(damage + amount, full_hull);
    least_health = std::min(least_health, health());
    flinch = 1;
    explode(self.scene(), self.to_world({0, 4, 0}), health() > 0 ? 5 : 14);
    sound_from(self, &Sounds::crunch);
    App::of(self).camera().shake({.strength = 0.025f});
}

void refit(Node ship, const Model& model) {
    const Fitting fitting = fit_out(model);
    if (const auto old = ship.find("hull/model")) old->destroy();
    part_of(ship, "hull").add(model).set_name("model").set_local_transform(fitting.placement);
    part_of(ship, "hull/turret").set_local_position(fitting.turret_mount);
}

void Salvage::update(Node self, float dt) const {
    constexpr float drifts_within = 45;
    self.turn(70_deg * dt);
    const World& world = world_of(self);
    Ship& ship = world.ship.get<Ship>();
    const float distance = ship.course.distance_to(place_of(self));
    if (!world.is_at_war || ship.damage == 0 || distance > drifts_within) return;
    chase(self, world.ship.world_position(), {.speed = 34, .turn_speed = 0_deg}, dt);
    if (distance > 2) return;
    ship.damage = std::max(ship.damage - repair, 0.0f);
    sparkle(self.scene(), self.world_position(), {0.3f, 3, 0.5f});
    sound_from(self, &Sounds::chime);
    self.destroy();
}

} // namespace broadside
