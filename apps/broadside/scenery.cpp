#include "scenery.hpp"

#include "noise.hpp"
#include "sculpture.hpp"

#include <keel/scene/light.hpp>
#include <keel/terrain/terrain.hpp>

namespace broadside {
namespace {

/// Something that is strewn over the ground between two heights.
struct Prop {
    Mesh mesh;
    float lowest;
    float highest;
    int count;
};

Mesh make_palm() {
    constexpr int fronds = 7;
    const vec3 crown(1.5f, 7.5f, 0);
    Sculpture palm;
    palm.tube({{{0, -1, 0}, 0.45f}, {{0.35f, 4, 0}, 0.3f}, {crown, 0.22f}}, rgb(0x9c7448), 4);
    for (int frond = 0; frond < fronds; ++frond) {
        const vec3 outward = in_world(direction_of(share_of_turn(frond, fronds)));
        const vec3 middle = crown + outward * 2.2f + vec3(0, 0.8f, 0);
        const vec3 aside = glm::cross(outward, vec3(0, 0.8f, 0));
        const Color green = frond % 2 == 0 ? rgb(0x3f9e3c) : rgb(0x62b842);
        palm.fin(crown, middle + aside, middle - aside, green);
        palm.fin(middle - aside, middle + aside, crown + outward * 4.6f - vec3(0, 1.2f, 0), green);
    }
    return palm.mesh();
}

Mesh make_tree() {
    Sculpture tree;
    tree.tube({{{0, -1.5f, 0}, 0.5f}, {{0, 2, 0}, 0.35f}}, rgb(0x6e4c30), 3);
    tree.tube({{{0, 1.2f, 0}, 0}, {{0, 2.2f, 0}, 2.6f}, {{0.2f, 4.6f, 0}, 2}, {{0.3f, 5.8f, 0}, 0}}, rgb(0x35863c), 5);
    return tree.mesh();
}

Mesh make_rock() {
    Sculpture rock;
    rock.tube({{{0, -2, 0}, 2.6f}, {{0.3f, 1.6f, 0}, 1.9f}, {{0.9f, 2.8f, 0.3f}, 0}}, rgb(0x8f8d88), 5);
    return rock.mesh();
}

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

        const Node node = parent.add(prop.mesh).set_local_position(in_world(place, height));
        node.turn(random.angle()).set_local_scale(random.range(0.7f, 1.3f));
        ++placed;
    }
}

Mesh make_cloud() {
    Sculpture cloud;
    const Color white = rgb(0xffffff);
    cloud.blob({0, 0.25f, 0}, {1, 0.62f, 0.8f}, white, 10);
    cloud.blob({1.1f, 0.05f, 0.1f}, {0.9f, 0.4f, 0.6f}, white);
    cloud.blob({-1.2f, 0, 0}, {1.1f, 0.32f, 0.6f}, white);
    return cloud.mesh();
}

} // namespace

void add_land(Scene& scene, const Chart& chart, const Berth& berth, uint32_t seed) {
    const Grid& heights = chart.heights();
    Terrain terrain(heights.size, heights.values, vec2(heights.cell));
    TerrainLook look{.shore_height = 0, .snow = false, .rock_slope = 44_deg, .pixel_error = 6};
    look.layers[sand_layer].tint = rgb(0xf0dca4);
    look.layers[grass_layer].tint = rgb(0x6fae48);
    look.layers[rock_layer].tint = rgb(0x9a8f80);
    terrain.set_look(look);
    const Node land = scene.add(terrain).set_name("land");
    strew(land, {.mesh = make_palm(), .lowest = 1.2f, .highest = 6, .count = 420}, heights, berth, seed + 1);
    strew(land, {.mesh = make_tree(), .lowest = 7, .highest = 36, .count = 480}, heights, berth, seed + 2);
    strew(land, {.mesh = make_rock(), .lowest = -0.4f, .highest = 1, .count = 140}, heights, berth, seed + 3);
}

void add_sky(Scene& scene, Angle heading) {
    scene.environment() = {
        .ambient = {0.34f, 0.38f, 0.46f}, .sky = rgb(0x2f7fe0), .horizon = rgb(0xbfe2f5), .fog_distance = 1500};
    scene.add(DirectionalLight{
        .direction = in_world(direction_of(heading - 60_deg), -0.9f), .color = rgb(0xfff0d2), .intensity = 0.95f});

    constexpr int cloud_count = 26;
    const Mesh cloud = make_cloud();
    Random random(0);
    for (int i = 0; i < cloud_count; ++i) {
        const Angle bearing = share_of_turn(i, cloud_count);
        const vec2 place = direction_of(bearing) * random.range(1200, 2200);
        const Node node = scene.add(cloud, {.shading = Shading::Unlit});
        node.set_local_position(in_world(place, random.range(130, 290))).turn(bearing);
        node.set_local_scale(random.range(40, 85));
    }
}

} // namespace broadside
