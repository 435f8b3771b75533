#include "simulation/world.hpp"

#include <keel/scene/emitter.hpp>

namespace sweep::simulation {
namespace {

bool trail_smoke(World& world) {
    for (const Node actor : world.actors) actor.advance(0.1f);
    update_particles(world.scene, tick_seconds);
    return particle_count(world.scene) > 0;
}

bool throw_sparks(World& world) {
    for (size_t index = 0; index < world.size; ++index) burst(world.scene, world.random_spot(), Emitter::sparks(), 50);
    update_particles(world.scene, tick_seconds);
    return particle_count(world.scene) > 0;
}

/// Runs until as many particles die as are born.
std::function<void(World&)> settled_by(bool (*step)(World&)) {
    return [step](World& world) {
        constexpr int ticks = 240;
        for (int tick = 0; tick < ticks; ++tick) {
            step(world);
            world.begin_tick();
        }
    };
}

} // namespace

void add_particle_features(Features& features) {
    const std::string prefix = "library/particles/";
    const Area smoking = Area{&features, prefix, 100, "emitters", add_crates}
                             .with_each([](World&, Node crate) { crate.add(Emitter::smoke()); })
                             .with(settled_by(trail_smoke));
    smoking.tick("update", trail_smoke);
    smoking.tick("bounds", [](World& world) { return !particle_bounds(world.scene).is_empty(); });
    Area{&features, prefix, 3, "bursts a tick", settled_by(throw_sparks)}.tick("burst", throw_sparks);
}

} // namespace sweep::simulation
