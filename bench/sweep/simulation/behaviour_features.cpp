#include "simulation/world.hpp"

#include <keel/gameplay/behaviours.hpp>
#include <keel/gameplay/levels.hpp>

namespace sweep::simulation {
namespace {

struct Health {
    int points = 100;
};

struct Spin : Behaviour {
    int updates = 0;

    void update(Node self, float dt) {
        self.turn(90_deg * dt);
        ++updates;
    }
};

struct Burning : Behaviour {
    void destroy(Node self) const { --self.get<Health>().points; }
};

void equip(World& /*world*/, Node tank) {
    tank.attach(Spin{});
    tank.attach(Health{});
}

void add_prototype(World& world) {
    equip(world, add_tank(world.scene.prototypes()));
}

bool spawn_tanks(World& world) {
    for (size_t index = 0; index < world.size; ++index) world.scene.spawn("tank");
    update_behaviours(world.scene, tick_seconds);
    return world.scene.node_count() == 3 * world.size;
}

bool switch_level(World& world) {
    Levels levels;
    levels.add("next", [&](Scene&) { spawn_tanks(world); });
    levels.switch_to("next");
    return levels.apply(world.scene) && world.scene.node_count() == 3 * world.size;
}

} // namespace

void add_behaviour_features(Features& features) {
    const Area empty{&features, "library/behaviours/", 1000, "objects"};
    const Area tanks = empty.with(add_tanks).with_each(equip);
    tanks.tick("attach_detach", [](World& world) {
        for (const Node tank : world.actors) tank.attach(Burning{});
        update_behaviours(world.scene, tick_seconds);
        for (const Node tank : world.actors) tank.detach<Burning>();
        return world.actors.back().get<Health>().points < Health().points;
    });
    tanks.each("get", [](World& world, Node tank) {
        return tank.get<Health>().points > 0 && !tank.try_get<Burning>() && world.scene.shared<Health>().points > 0;
    });
    tanks.tick("each", [](World& world) {
        size_t alive = 0;
        world.scene.each<Health>([&](Node, const Health& health) { alive += health.points > 0; });
        return alive == world.size;
    });
    tanks.tick("update", [](World& world) {
        update_behaviours(world.scene, tick_seconds);
        draw_behaviours(world.scene, 1);
        return world.actors.back().get<Spin>().updates == world.ticks;
    });
    const Area with_prototype = empty.with(add_prototype);
    with_prototype.once("spawn", spawn_tanks);
    with_prototype.with(spawn_tanks).once("switch_level", switch_level);
}

} // namespace sweep::simulation
