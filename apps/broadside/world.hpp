#pragma once

#include "art/sounds.hpp"
#include "chart.hpp"
#include "words.hpp"

namespace broadside {

/// The sea's alone, so that decals lie on it and not on ships or monsters.
inline constexpr int sea_layer = 1;

/// What a level says of itself, on any one of its nodes.
struct Stage {
    Phrase title;
    Phrase briefing;
    Tune tune = Tune::Silence;

    void describe(Fields& fields) {
        fields("title", title);
        fields("briefing", briefing);
        fields.choice("tune", tune, {"silence", "jig", "nocturne", "battle"});
    }
};

/// What the behaviours share while a level is played.
struct World {
    Stage stage{};
    std::optional<Chart> chart{};
    Node ship{};
    bool is_first_level = false;
    bool is_at_war = false; ///< Off behind the title and once a level is decided: nothing attacks or is hurt.
    float seconds = 0;      ///< Of war.
    int monsters_slain = 0;
    float last_roar = -1;
    Random random{};
};

inline World& world_of(Node node) {
    return node.scene().shared<World>();
}

/// The height of the land or the sea, whichever is on top.
inline float surface_height(const Scene& scene, vec2 place) {
    return std::max(scene.ground_height(place.x, place.y).value_or(0), 0.0f);
}

/// Where a unit ray first meets land or sea, within `reach` metres.
inline std::optional<vec3> surface_along(const Scene& scene, const Ray& ray, float reach) {
    const auto sea = raycast(ray, Plane{});
    const float to_sea = sea ? sea->distance : std::numeric_limits<float>::infinity();
    if (const auto land = scene.raycast_ground(ray, std::min(to_sea, reach))) return land->point;
    if (to_sea > reach) return std::nullopt;
    return in_world(on_map(ray.at(to_sea)));
}

} // namespace broadside
