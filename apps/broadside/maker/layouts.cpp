#include "maker/islands.hpp"
#include "maker/maker.hpp"
#include "maker/scenery.hpp"
#include "monster.hpp"
#include "sea_lanes.hpp"

namespace broadside {
namespace {

/// The prototypes of monsters that live together.
using Pack = std::vector<const char*>;

struct Recipe {
    Stage stage;
    Hour hour;
    std::vector<Pack> packs; ///< The first is in sight of the berth.
};

Recipe recipe_for(size_t index) {
    if (index == 0) {
        return {{{"Palm Shoals", "야자수 여울"},
                 {"Monsters have taken the islands. Sink them all!", "괴물들이 섬을 점령했다. 모두 물리쳐라!"},
                 Tune::Jig},
                Hour::Noon,
                {{"cyclops", "serpent"},
                 {"crab", "crab", "cyclops"},
                 {"serpent", "crab", "crab"},
                 {"wyvern", "cyclops", "serpent"}}};
    }
    if (index == 1) {
        return {{{"Lantern Strait", "등불 해협"},
                 {"Follow the lanterns, and watch the sky.", "등불을 따라가라. 하늘도 조심할 것!"},
                 Tune::Nocturne},
                Hour::Night,
                {{"serpent", "cyclops", "wyvern"},
                 {"crab", "crab", "crab", "serpent"},
                 {"wyvern", "wyvern", "cyclops"},
                 {"cyclops", "cyclops", "serpent", "crab"},
                 {"wyvern", "serpent", "serpent", "crab", "crab"}}};
    }
    return {{{"The Kraken's Maw", "크라켄의 소굴"},
             {"Their master wakes with the dawn.", "동이 트면 놈들의 우두머리가 깨어난다."},
             Tune::Battle},
            Hour::Dawn,
            {{"serpent", "crab", "crab", "cyclops"}, {"wyvern", "wyvern", "serpent"}, {"kraken"}}};
}

/// Puts things where a ship from the berth can reach them.
class Settler {
public:
    Settler(Scene& scene, const Chart& chart, const Berth& berth, uint32_t seed)
        : scene_(scene), chart_(chart), berth_(berth), lanes_(chart, berth.place), random_(seed) {}

    void add_packs(const std::vector<Pack>& packs) {
        const Node monsters = scene_.add("monsters");
        std::vector<vec2> taken{berth_.place};
        for (const Pack& pack : packs) {
            const bool is_first = taken.size() == 1;
            const bool is_boss = scene_.prototypes().find(pack[0])->try_get<Boss>() != nullptr;
            taken.push_back(is_first ? berth_.landfall : find_lair(taken, is_boss ? 90 : 30));
            for (const char* species : pack) settle(monsters.spawn(species), taken.back(), is_first);
            if (!is_first) scene_.spawn("barrel").set_local_position(in_world(water_near(taken.back())));
        }
    }

    void add_lanterns() {
        constexpr float spacing = 62;
        constexpr size_t most = 56;
        const Node lanterns = scene_.add("lanterns");
        std::vector<vec2> lit;
        for (const vec2 lane : lanes_.places()) {
            const vec2 place = beach_near(lane, 22).value_or(lane);
            const bool is_wanted = place != lane || random_.chance(0.01f);
            if (!is_wanted || lit.size() == most || distance_to_nearest(lit, place) < spacing) continue;
            lit.push_back(place);
            lanterns.spawn("lantern")
                .set_local_position(in_world(place, surface_height(scene_, place)))
                .turn(random_.angle());
        }
    }

private:
    static float distance_to_nearest(const std::vector<vec2>& others, vec2 place) {
        float nearest = std::numeric_limits<float>::infinity();
        for (const vec2 other : others) nearest = std::min(nearest, glm::distance(other, place));
        return nearest;
    }

    template <class Cost>
    vec2 cheapest_water(Cost cost) const {
        return *std::ranges::min_element(lanes_.places(), {}, cost);
    }

    // A short sail from the last lair, but out of sight of them all.
    vec2 find_lair(const std::vector<vec2>& taken, float sea_room) const {
        constexpr float apart = 270;
        return cheapest_water([&](vec2 place) {
            const float crowding = std::max(apart - distance_to_nearest(taken, place), 0.0f);
            const float cramping = 2 * std::max(sea_room + 60 - chart_.heights().distance_to_edge(place), 0.0f);
            return 4 * (crowding + cramping + 2 * std::abs(chart_.offshore(place) - sea_room)) +
                   glm::distance(place, taken.back());
        });
    }

    vec2 water_near(vec2 wanted) const {
        return cheapest_water([&](vec2 place) { return glm::distance(place, wanted); });
    }

    std::optional<vec2> beach_near(vec2 wanted, float reach) {
        constexpr int attempts = 60;
        if (chart_.offshore(wanted) > reach) return std::nullopt;
        for (int attempt = 0; attempt < attempts; ++attempt) {
            const vec2 place = random_.point_in(Circle{wanted, reach});
            const float height = chart_.heights().at(place);
            if (height > 0.4f && height < 3) return place;
        }
        return std::nullopt;
    }

    bool is_swimmable(vec2 from, vec2 to) const {
        constexpr int steps = 20;
        for (int step = 0; step <= steps; ++step) {
            if (chart_.sea_room(glm::mix(from, to, static_cast<float>(step) / steps)) < 10) return false;
        }
        return true;
    }

    void settle(Node node, vec2 lair, bool guards_berth) {
        constexpr int stops = 4;
        constexpr float roaming = 48;
        const bool walks = node.get<Monster>().habitat == Monster::Habitat::Land;
        const bool flies = node.get<Monster>().habitat == Monster::Habitat::Air;
        const Angle first_bearing = random_.angle();
        Route route{.mode = RouteMode::BackAndForth};
        for (int stop = 0; stop < stops; ++stop) {
            const vec2 water = water_near(lair + direction_of(first_bearing + share_of_turn(stop, stops)) * roaming);
            const vec2 place = walks ? beach_near(lair, roaming).value_or(water) : water;
            if (!walks && stop > 0 && !is_swimmable(on_map(route.points.back()), place)) continue;
            route.points.push_back(in_world(place, flies ? 22 : surface_height(scene_, place)));
        }
        // So that a ship which never leaves its berth is found there.
        if (guards_berth && !walks) route.points.push_back(in_world(berth_.place, route.points[0].y));
        node.set_local_position(route.points[0]);
        look_at_yaw(node, route.points.back());
        node.attach(route);
    }

    Scene& scene_;
    const Chart& chart_;
    const Berth& berth_;
    SeaLanes lanes_;
    Random random_;
};

} // namespace

void make_level(Scene& scene, size_t index, uint32_t seed, const std::optional<Grid>& map) {
    const Recipe recipe = recipe_for(index);
    const auto level_seed = static_cast<uint32_t>(seed * level_files.size() + index);
    const Chart chart(map ? *map : generate_islands(level_seed));
    const Berth berth = chart.find_berth();
    add_prototypes(scene);
    scene.add("stage").attach(recipe.stage);
    add_sky(scene, recipe.hour, berth.heading);
    add_land_and_sea(scene, chart, berth, level_seed);

    // It stands a little off, so that the player has a moment to look round.
    const vec2 start = chart.slide(berth.place, direction_of(berth.heading) * -40.0f, 40);
    const Node ship = scene.spawn("ship").set_local_position(in_world(start)).turn(berth.heading);
    const Camera view(scene.add("view").set_local_position(ship.to_world({16, 30, 56})));
    view.look_at(ship.to_world({0, 8, -40}));

    Settler settler(scene, chart, berth, level_seed);
    settler.add_packs(recipe.packs);
    if (recipe.hour != Hour::Night) return;
    settler.add_lanterns();
    ship.add(PointLight{.color = rgb(0xffc478), .intensity = 190, .range = 36}).set_name("lamp").move({5, 13, 12});
    // Monsters must show in the dark.
    scene.each<Monster>([](Node, Monster& monster) { monster.tint = {3.6f, 2.8f, 1.6f}; });
    for (const Node wake : scene.tagged("wake")) {
        wake.get<Emitter>().start_color = {0.25f, 0.6f, 0.9f, 0.5f};
        wake.get<Emitter>().end_color = {0.1f, 0.3f, 0.8f, 0};
    }
}

} // namespace broadside
