#include <keel/assets/model.hpp>
#include <keel/assets/primitives.hpp>
#include <keel/math/random.hpp>
#include <keel/terrain/generate_terrain.hpp>

#include "city/tours.hpp"
#include "city/workload.hpp"

#include <cstdlib>

namespace bench {
namespace {

constexpr size_t outdoor_view_count = 8;
constexpr float standing_eye_height = 2;

keel::quat random_yaw(keel::Random& random) {
    return keel::rotation_about({0, 1, 0}, random.angle());
}

keel::vec3 random_place(keel::Random& random, float reach) {
    return {random.range(-reach, reach), 0, random.range(-reach, reach)};
}

/// A prop that walks round a circle.
struct Walker {
    keel::Node node;
    keel::vec3 center;
    keel::vec3 arm;
};

void append_raised(keel::MeshData& whole, const keel::Mesh& part, float height) {
    const keel::MeshData& data = *part.data();
    for (const uint32_t index : data.indices) whole.indices.push_back(uint32_t(whole.positions.size()) + index);
    for (const keel::vec3 position : data.positions) whole.positions.push_back(position + keel::vec3(0, height, 0));
    whole.normals.insert(whole.normals.end(), data.normals.begin(), data.normals.end());
}

/// Nine metres high, with a trunk that reaches a metre below its origin so that it stands on a slope.
keel::Mesh fir_tree() {
    keel::MeshData tree;
    append_raised(tree, keel::cylinder(0.25f, 3, 5), 0.5f);
    append_raised(tree, keel::cone(2, 7, 8), 5.5f);
    return keel::Mesh(std::move(tree));
}

} // namespace

Tour build_moving_city(keel::Scene& scene, unsigned seed) {
    constexpr size_t props_per_walker = 10;
    constexpr float circle_radius = 3;
    const CityWorkload workload = make_city_workload(seed, Buildings::Rotated);
    const std::vector<keel::Node> props = add_city(scene, workload);
    keel::Random random(seed);
    std::vector<Walker> walkers;
    for (size_t i = 0; i < props.size(); i += props_per_walker) {
        walkers.push_back({props[i], workload.props[i].position, random_yaw(random) * keel::vec3(circle_radius, 0, 0)});
    }

    Tour tour;
    for (size_t i = 0; i < outdoor_view_count; ++i) {
        tour.views.insert(tour.views.end(), {workload.street_views[i], workload.roof_views[i]});
    }
    tour.tick = [&scene, walkers, turned = keel::Angle()]() mutable {
        scene.begin_tick();
        turned += keel::degrees(4); // 12 metres a second.
        const keel::mat3 turn(keel::rotation_about({0, 1, 0}, turned));
        for (const auto& [node, center, arm] : walkers) node.set_local_position(center + turn * arm);
    };
    return tour;
}

Tour build_hills(keel::Scene& scene, unsigned seed) {
    constexpr size_t tree_count = 200'000;
    constexpr float reach = 2040;
    light_like_city(scene);
    const keel::Terrain terrain =
        keel::generate_terrain({.seed = seed, .samples = {2049, 2049}, .height = 300, .cell_size = 2});
    scene.add(terrain);
    const auto on_ground = [&](keel::vec3 place, float height) {
        return keel::vec3(place.x, terrain.height_at(place.x, place.z).value() + height, place.z);
    };

    keel::Random random(seed);
    const keel::Mesh tree = fir_tree();
    for (size_t i = 0; i < tree_count; ++i) {
        scene.add(tree, {.color = {0.03f, 0.14f, 0.05f}})
            .set_local_transform(
                {on_ground(random_place(random, reach), 0), random_yaw(random), keel::vec3(random.range(0.6f, 1.3f))});
    }
    Tour tour;
    while (tour.views.size() < outdoor_view_count) {
        const keel::vec3 eye = on_ground(random_place(random, reach / 2), standing_eye_height);
        tour.views.push_back(city_view(eye, random.angle()));
    }
    return tour;
}

Tour build_town(keel::Scene& scene, unsigned seed) {
    constexpr int lots_per_side = 64;
    constexpr float lot_side = 16;
    constexpr float model_scale = 10; // Which makes it 11 metres wide.
    constexpr float stray = 1.5f;
    light_like_city(scene);
    scene.add(keel::plane(keel::vec2(lots_per_side * lot_side)), {.color = city::ground_color});
    const keel::Model windmill = keel::load_model(windmill_file());
    keel::Random random(seed);
    for (int row = -lots_per_side / 2; row < lots_per_side / 2; ++row) {
        for (int column = -lots_per_side / 2; column < lots_per_side / 2; ++column) {
            const keel::vec3 lot = keel::vec3(float(column) + 0.5f, 0, float(row) + 0.5f) * lot_side;
            scene.add(windmill).set_local_transform(
                {lot + random_place(random, stray), random_yaw(random), keel::vec3(model_scale)});
        }
    }
    Tour tour;
    while (tour.views.size() < outdoor_view_count) {
        const keel::vec3 crossing = glm::round(random_place(random, lots_per_side / 4.0f)) * lot_side;
        tour.views.push_back(city_view(crossing + keel::vec3(0, standing_eye_height, 0), random.angle()));
    }
    return tour;
}

Tour build_open_field(keel::Scene& scene, unsigned seed) {
    constexpr size_t thing_count = 20'000;
    constexpr float reach = 500;
    light_like_city(scene);
    scene.add(keel::plane(keel::vec2(2 * reach)), {.color = city::ground_color});
    const keel::Mesh meshes[] = {keel::box(), keel::cone(0.5f, 1, 8), keel::cylinder(0.5f, 1, 8)};
    keel::Random random(seed);
    for (size_t i = 0; i < thing_count; ++i) {
        const float size = random.range(0.5f, 3);
        scene.add(random.pick(meshes), {.color = city::prop_color})
            .set_local_transform(
                {random_place(random, reach) + keel::vec3(0, size / 2, 0), random_yaw(random), keel::vec3(size)});
    }

    constexpr int frame_count = 240;
    constexpr keel::vec3 start{60, 40, 0};
    Tour tour;
    for (int frame = 0; frame < frame_count; ++frame) {
        const keel::Angle heading = keel::degrees(360) * float(frame) / frame_count;
        tour.views.push_back(city_view(keel::rotation_about({0, 1, 0}, heading) * start, heading, keel::degrees(-25)));
    }
    return tour;
}

std::filesystem::path windmill_file() {
    const char* const chosen = std::getenv("KEEL_TEST_DATA");
    return std::filesystem::path(chosen ? chosen : "../shared/data") /
           "models/kaykit-windmill/building_windmill_red.gltf";
}

} // namespace bench
