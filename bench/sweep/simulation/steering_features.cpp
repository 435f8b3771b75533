#include "simulation/world.hpp"

#include <keel/gameplay/behaviours.hpp>
#include <keel/gameplay/steering.hpp>
#include <keel/math/ballistics.hpp>

namespace sweep::simulation {
namespace {

void add_aiming_features(const Area& tanks) {
    tanks.each("turn_toward", [](World& world, Node tank) {
        const quat before = tank.local_rotation();
        turn_toward(tank, world.quarry(), 90_deg * tick_seconds);
        damp_toward_yaw(tank, world.quarry(), 5, tick_seconds);
        return tank.local_rotation() != before;
    });
    tanks.with([](World& world) { world.actors = world.scene.find_all("gun"); })
        .each("aim_turret",
              [](World& world, Node gun) { return aim_turret(gun.parent(), gun, world.quarry(), {}, tick_seconds); });
    tanks.each("lead_aim", [](World& world, Node tank) {
        return lead_aim(tank.world_position(), world.quarry(), {8, 0, 3}, 40).has_value();
    });
    tanks.each("ballistic_aim", [](World& world, Node tank) {
        const Ballistics<vec3> shell{.speed = 150, .target_velocity = {8, 0, 3}};
        return ballistic_aim(tank.world_position(), world.quarry(), shell).has_value();
    });
}

void give_patrol(World& world, Node tank) {
    tank.attach(Route{.points = {world.random_spot(), world.random_spot(), world.random_spot()}});
    tank.attach(Patrol{.steering = {.speed = 8, .turn_speed = 180_deg}});
}

} // namespace

void add_steering_features(Features& features) {
    const Area empty{&features, "library/steering/", 1000, "objects"};
    const Area tanks = empty.with(add_tanks);
    add_aiming_features(tanks);
    tanks.each("chase",
               [](World& world, Node tank) { return !chase(tank, world.quarry(), {.speed = 8}, tick_seconds); });
    tanks.each("arrive_2d", [](World& world, Node tank) {
        return !arrive_2d(tank, vec2(world.quarry()), {.speed = 8, .turn_speed = 180_deg}, tick_seconds);
    });
    empty.with(&World::add_landscape).with(add_tanks).with_each(give_patrol).tick("patrol", [](World& world) {
        const vec3 before = world.actors.back().world_position();
        update_behaviours(world.scene, tick_seconds);
        return world.actors.back().world_position() != before;
    });
}

} // namespace sweep::simulation
