#include "maker/scenery.hpp"

#include "clouds.hpp"
#include "world.hpp"

namespace broadside {
namespace {

/// A prototype that is strewn over the ground between two heights.
struct Prop {
    const char* name;
    float lowest;
    float highest;
    int count;
};

void strew(Node parent, const Prop& prop, const Grid& heights, const Berth& berth, uint32_t seed) {
    constexpr int attempts_each = 150;
    constexpr float steepest = 0.8f;
    constexpr float clearing = 22;
    Random random(seed);
    int placed = 0;
    for (int attempt = 0; attempt < prop.count * attempts_each && placed < prop.count; ++attempt) {
        const vec2 place = random.point_in(within(heights.reach()));
        const float height = heights.at(place);
        const vec2 slope = vec2(heights.at(place + vec2(1, 0)), heights.at(place + vec2(0, 1))) - height;
        const bool in_grove = noise(place / 35.0f, seed) > 0.15f && berth.distance_off_course(place) > clearing;
        if (height < prop.lowest || height > prop.highest || glm::length(slope) > steepest || !in_grove) continue;

        const Node node = parent.spawn(prop.name).set_local_position(in_world(place, height));
        node.turn(random.angle()).set_local_scale(random.range(0.7f, 1.3f));
        ++placed;
    }
}

} // namespace

void add_land_and_sea(Scene& scene, const Chart& chart, const Berth& berth, uint32_t seed) {
    const Grid& heights = chart.heights();
    Terrain terrain(heights.size, heights.values, vec2(heights.cell));
    TerrainLook look{.shore_height = 0, .snow = false, .rock_slope = 44_deg, .pixel_error = 6};
    look.layers[sand_layer].tint = rgb(0xf0dca4);
    look.layers[grass_layer].tint = rgb(0x6fae48);
    look.layers[rock_layer].tint = rgb(0x9a8f80);
    terrain.set_look(look);
    scene.add(terrain).set_name("land");

    const Water sea{.shallow_color = rgb(0x3fdcd0), .deep_color = rgb(0x0c68ac), .clarity = 11, .ripple_length = 24};
    scene.add(sea).set_name("sea").set_layer(sea_layer).turn(25_deg);

    const Node scenery = scene.add("scenery");
    for (const Prop& prop :
         {Prop{"palm", 1.2f, 6, 220}, {"tree", 7, 36, 170}, {"rock", -0.4f, 1, 60}, {"hut", 3, 5, 22}}) {
        strew(scenery, prop, heights, berth, ++seed);
    }
}

void add_sky(Scene& scene, Hour hour, Angle heading) {
    const auto add_light = [&](const char* name, Angle bearing, Angle elevation, Color color) {
        // Shadows would hardly show at night, when the lanterns need the time.
        const vec3 direction = -yaw_to_direction(heading + bearing, elevation);
        scene.add(DirectionalLight{.direction = direction, .color = color, .shadows = hour != Hour::Night})
            .set_name(name);
    };
    if (hour == Hour::Noon) {
        scene.environment() = {
            .ambient = {0.34f, 0.38f, 0.46f}, .sky = rgb(0x2f7fe0), .horizon = rgb(0xbfe2f5), .fog_distance = 4000};
        add_light("sun", 120_deg, 42_deg, {0.95f, 0.83f, 0.62f});
        scene.add("clouds").attach(Clouds());
    } else if (hour == Hour::Night) {
        scene.environment() = {.ambient = {0.075f, 0.1f, 0.21f},
                               .sky = rgb(0x070c2a),
                               .horizon = rgb(0x223668),
                               .fog_distance = 2500,
                               .stars = 1};
        add_light("moon", -22_deg, 9_deg, {0.22f, 0.3f, 0.5f});
    } else {
        scene.environment() = {
            .ambient = {0.36f, 0.27f, 0.38f}, .sky = rgb(0x4a4a9c), .horizon = rgb(0xffa878), .fog_distance = 3200};
        add_light("sun", 62_deg, 13_deg, {1.5f, 0.8f, 0.42f});
        scene.add("clouds").attach(Clouds{.color = rgb(0xffc4b8)});
    }
}

} // namespace broadside
