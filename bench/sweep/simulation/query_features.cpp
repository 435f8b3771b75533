#include "simulation/world.hpp"

#include <keel/gameplay/sliding.hpp>
#include <keel/gameplay/steering.hpp>
#include <keel/math/view.hpp>
#include <keel/scene/animator.hpp>

#include <utility>

namespace sweep::simulation {
namespace {

/// Each query follows a move, so that it has to catch up first. Returns a point at the height of the actor's eyes.
vec3 step_and_look(Node actor) {
    return actor.turn(1_deg).advance(0.05f).to_world({0, 1, 0});
}

void add_ray_features(const Area& tanks) {
    tanks.each("raycast", [](World& world, Node tank) {
        return world.scene.raycast({step_and_look(tank), tank.forward()}, {.ignore = tank}).has_value();
    });
    tanks.tick("raycast_as_nodes_come_and_go", [](World& world) {
        size_t hits = 0;
        for (Node& tank : world.actors) {
            const Node successor = tank.clone().set_local_position(world.random_spot() + vec3(0, 1, 0));
            std::exchange(tank, successor).destroy();
            hits += world.scene.raycast({tank.to_world({0, 20, 0}), {0, -1, 0}}).has_value();
        }
        return hits == world.size;
    });
    tanks.each("pick", [](World& world, Node tank) {
        const vec3 spot = step_and_look(tank);
        const View view = View::looking_at(spot + vec3(0, 20, 20), spot, picture_size);
        return world.scene.pick(view, world.random.point_in(Rect{{0, 0}, picture_size})).has_value();
    });
    tanks.each("line_of_sight", [](World& world, Node tank) {
        return !world.scene.line_of_sight(tank.turn(1_deg).advance(0.05f), world.actors.front());
    });
}

void add_shape_features(const Area& tanks) {
    tanks.each("sweep", [](World& world, Node tank) {
        const Sphere shell{step_and_look(tank), 0.5f};
        return world.scene.sweep(shell, tank.forward() * 10.0f, {.ignore = tank}).has_value();
    });
    tanks.each("overlap_sphere",
               [](World& world, Node tank) { return !world.scene.overlap(Sphere{step_and_look(tank), 5}).empty(); });
    tanks.each("overlap_box", [](World& world, Node tank) {
        const vec3 middle = step_and_look(tank);
        return !world.scene.overlap(Box{middle - 5.0f, middle + 5.0f}).empty();
    });
    tanks.each("overlap_cone", [](World& world, Node tank) {
        const ViewCone sight{.eye = step_and_look(tank), .direction = tank.forward(), .range = 20};
        return !world.scene.overlap(sight, {.ignore = tank}).empty();
    });
    tanks.each("nearest", [](World& world, Node tank) {
        return world.scene.nearest(step_and_look(tank), 3, {.ignore = tank}).size() == 3;
    });
}

bool walk_and_slide(World& /*world*/, Node walker) {
    const vec3 velocity = walker.turn(1_deg).forward() * 4.0f - vec3(0, 10, 0);
    const Slide slide =
        move_and_slide(walker, velocity * tick_seconds, {.radius = 0.4f, .height = 1.8f, .offset = {0, 0.9f, 0}});
    return slide.moved != vec3(0);
}

} // namespace

void add_query_features(Features& features) {
    const Area landscape{&features, "library/queries/", 100, "actors", &World::add_landscape};
    const Area tanks = landscape.with(add_tanks);
    add_ray_features(tanks);
    add_shape_features(tanks);
    tanks.each("keep_to_ground",
               [](World&, Node tank) { return keep_to_ground(tank.turn(1_deg).advance(0.05f), {.tilt = true}); });
    const auto land = [](World&, Node walker) { move_and_slide(walker, {0, -2, 0}); };
    landscape.with(add_crates).with_each(land).each("move_and_slide", walk_and_slide);

    const Area crowd = Area{&features, landscape.prefix, 30, "characters", landscape.fill}.with(add_characters);
    crowd.tick("characters_see", [](World& world) {
        advance_animations(world.scene, tick_seconds);
        size_t seeing = 0;
        for (const Node actor : world.actors) {
            const vec3 eye = step_and_look(actor);
            seeing += world.scene.raycast({eye, world.actors.front().to_world({0.01f, 1, 0}) - eye}, {.ignore = actor})
                          .has_value();
        }
        return seeing > 0;
    });
    crowd.tick("characters_slide", [](World& world) {
        advance_animations(world.scene, tick_seconds);
        size_t moved = 0;
        for (const Node actor : world.actors) moved += walk_and_slide(world, actor);
        return moved > 0;
    });
}

} // namespace sweep::simulation
