#include "monsters.hpp"

#include "monster_models.hpp"

#include <keel/gameplay/aiming.hpp>
#include <keel/math/damping.hpp>

#include <array>

namespace broadside {
namespace {

struct Monster {
    Node body; ///< Sways and sinks under the monster's own node, which only turns.
    Angle sway;
    float seconds_to_hide = 0;
};

struct Species {
    const char* name;
    Mesh mesh;
    bool swims;
};

bool is_habitat(const Species& species, const Chart& chart, vec2 place) {
    if (species.swims) return chart.sea_room(place) > 18 && chart.offshore(place) < 50;
    const float height = chart.heights().at(place);
    return height > 0.6f && height < 2.5f;
}

// Monsters keep clear of each other, and of the ship's way from its berth to the shore.
bool is_vacant(const Species& species, const Scene& scene, const Berth& berth, vec2 place) {
    constexpr float elbow_room = 30;
    const float fairway = species.swims ? 42 : 21;
    if (berth.distance_off_course(place) < fairway) return false;
    return std::ranges::none_of(scene.tagged("monster"), [&](Node other) {
        return glm::distance(on_map(other.world_position()), place) < elbow_room;
    });
}

void add_monster(Scene& scene, const Species& species, vec3 position, Random& random) {
    const Node node = scene.add(species.name).add_tag("monster").set_local_position(position);
    node.turn(random.angle());
    node.attach(Monster{.body = node.add(species.mesh).set_local_scale(1.2f), .sway = random.angle()});
}

} // namespace

void add_monsters(Scene& scene, const Chart& chart, const Berth& berth, uint32_t seed) {
    constexpr size_t count = 32;
    constexpr int attempts = 4000;
    const std::array<Species, 4> bestiary{{{"cyclops", make_cyclops(), false},
                                           {"serpent", make_serpent(), true},
                                           {"crab", make_crab(), false},
                                           {"kraken", make_kraken(), true}}};
    Random random(seed);
    for (size_t i = 0; i < count; ++i) {
        const Species& species = bestiary[i % bestiary.size()];
        const bool greets_the_ship = i < bestiary.size();
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const vec2 place =
                greets_the_ship ? berth.landfall + random.point_in(within(vec2(30 + static_cast<float>(attempt) / 20)))
                                : random.point_in(within(chart.heights().reach()));
            if (!is_habitat(species, chart, place) || !is_vacant(species, scene, berth, place)) continue;
            add_monster(scene, species, in_world(place, std::max(chart.heights().at(place), 0.0f)), random);
            break;
        }
    }
}

void update_monsters(Scene& scene, vec2 ship, float dt) {
    constexpr Angle turn_rate = 75_deg;
    constexpr float too_close = 22;
    constexpr float hiding_depth = 20;
    scene.each<Monster>([&](Node node, Monster& monster) {
        const vec2 to_ship = ship - on_map(node.world_position());
        turn_toward_yaw(node, in_world(ship), turn_rate * dt);

        monster.seconds_to_hide = std::max(monster.seconds_to_hide - dt, 0.0f);
        const bool swims = node.local_position().y == 0;
        const bool hiding = monster.seconds_to_hide > 0 || (swims && glm::length(to_ship) < too_close);
        const float height = damp(monster.body.local_position().y, hiding ? -hiding_depth : 0, 2.5f, dt);
        monster.sway = wrapped(monster.sway + 110_deg * dt);
        monster.body.set_local_position({0, height, 0}).set_local_rotation({.roll = 4_deg * sin(monster.sway)});
    });
}

void strike_monsters(Scene& scene, vec3 impact) {
    constexpr float blast_radius = 14;
    scene.each<Monster>([&](Node node, Monster& monster) {
        if (glm::distance(node.world_position(), impact) < blast_radius) monster.seconds_to_hide = 8;
    });
}

} // namespace broadside
