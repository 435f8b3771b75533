#include "simulation/world.hpp"

#include <keel/gameplay/camera.hpp>
#include <keel/scene/animator.hpp>

namespace sweep::simulation {
namespace {

Camera camera_of(World& world) {
    if (!world.chosen) world.chosen = world.scene.add("camera");
    return Camera(world.chosen);
}

void follow_first_actor(World& world) {
    camera_of(world).follow(world.actors.front());
}

bool move_all_and_film(World& world) {
    const vec3 before = world.chosen.world_position();
    advance_animations(world.scene, tick_seconds);
    for (const Node actor : world.actors) actor.turn(0.5_deg).advance(0.1f);
    update_cameras(world.scene, world.input, picture_size, tick_seconds);
    return world.chosen.world_position() != before;
}

} // namespace

void add_camera_features(Features& features) {
    const std::string prefix = "library/cameras/";
    const Area battle = Area{&features, prefix, 1000, "moving objects", &World::add_landscape}.with(add_tanks);
    battle.with(follow_first_actor).tick("follow", move_all_and_film);
    battle.with([](World& world) { camera_of(world).follow(world.actors.front(), {.walls = std::nullopt}); })
        .tick("follow_through_walls", move_all_and_film);
    battle.with([](World& world) { camera_of(world).orbit(world.actors.front()).shake({.seconds = 60}); })
        .tick("orbit", move_all_and_film);
    battle.with([](World& world) { camera_of(world).lock_on(world.actors.front(), world.actors.back()); })
        .tick("lock_on", move_all_and_film);
    const Area crowd = Area{&features, prefix, 30, "characters", &World::add_landscape}.with(add_characters);
    crowd.with(follow_first_actor).tick("follow_character", move_all_and_film);

    const Area labelled = Area{&features, prefix, 1000, "points", add_crates}.with(camera_of);
    labelled.each("project", [](World& world, Node crate) {
        const Camera camera(world.chosen);
        const std::optional<vec2> pixel = camera.world_to_screen(crate.world_position(), picture_size);
        return pixel && camera.screen_to_ray(*pixel, picture_size).direction.z < 0;
    });
}

} // namespace sweep::simulation
