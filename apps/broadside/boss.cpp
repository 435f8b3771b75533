#include "effects.hpp"
#include "monster.hpp"

namespace broadside {

void Boss::Phase::describe(Fields& fields) {
    fields("below_health", below_health, {.min = 0, .max = 1});
    fields("attack", attack);
    fields("summons", summons);
}

void Boss::describe(Fields& fields) {
    fields("title", title);
    fields("phases", phases);
}

void Boss::update(Node self, float /*dt*/) {
    auto& monster = self.get<Monster>();
    Scene& scene = self.scene();
    if (monster.health() <= 0) {
        for (const Node minion : scene.tagged("summoned")) {
            minion.get<Monster>().hurt(minion, minion.get<Monster>().full_health);
        }
        return;
    }
    // Once roused, it never loses the ship.
    if (monster.mood != Monster::Mood::Patrolling && world_of(self).is_at_war) monster.alert(self);
    if (phases_begun == phases.size() || monster.health() >= phases[phases_begun].below_health) return;

    const Phase& phase = phases[phases_begun++];
    monster.attack = phase.attack;
    const int count = static_cast<int>(phase.summons.size());
    for (int index = 0; index < count; ++index) {
        const vec2 outward = direction_of(share_of_turn(index, count)) * 1.5f * monster.radius;
        const vec3 place = in_world(world_of(self).chart->slide(place_of(self), outward, monster.radius / 2));
        const Node minion = scene.spawn(phase.summons[index]).add_tag("summoned").set_world_position(place).teleport();
        minion.get<Monster>().alert(minion);
        splash(scene, place, 14);
    }
    sound_from(self, &Sounds::roar, 1.5f);
    App::of(self).camera().shake({.strength = 0.03f, .seconds = 1.4f});
}

Node roused_boss(const Scene& scene) {
    Node roused;
    scene.each<Boss>([&](Node node, const Boss&) {
        if (node.get<Monster>().mood != Monster::Mood::Patrolling) roused = node;
    });
    return roused;
}

} // namespace broadside
