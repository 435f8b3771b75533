#include "city/workload.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/math/random.hpp>
#include <keel/scene/scene.hpp>

namespace bench {
namespace {

constexpr size_t city_prop_count = 200'000;
constexpr size_t city_view_count = 32;

keel::vec3 on_block_grid(float column, float row, float height) {
    return {column * city::block_pitch - city::side / 2, height, row * city::block_pitch - city::side / 2};
}

std::vector<keel::Transform> raise_buildings(keel::Random& random, Buildings kind) {
    std::vector<keel::Transform> buildings;
    for (int row = 0; row < city::blocks_per_side; ++row) {
        for (int column = 0; column < city::blocks_per_side; ++column) {
            const keel::vec3 size{random.range(20, 30), random.range(10, 60), random.range(20, 30)};
            const keel::Angle yaw = kind == Buildings::Rotated ? random.angle() : keel::Angle();
            buildings.push_back({on_block_grid(float(column) + 0.5f, float(row) + 0.5f, size.y / 2),
                                 keel::rotation_about({0, 1, 0}, yaw), size});
        }
    }
    return buildings;
}

bool stands_clear(const keel::Transform& prop, const keel::Transform& building) {
    const keel::vec3 offset = glm::abs(glm::conjugate(building.rotation) * (prop.position - building.position));
    const keel::vec3 reach = (building.scale + prop.scale) / 2.0f;
    return offset.x > reach.x || offset.z > reach.z;
}

std::vector<keel::Transform> scatter_props(keel::Random& random, const std::vector<keel::Transform>& buildings) {
    constexpr float reach = city::side / 2 - 1;
    std::vector<keel::Transform> props;
    while (props.size() < city_prop_count) {
        const float size = random.range(0.5f, 2);
        const keel::Transform prop{.position = {random.range(-reach, reach), size / 2, random.range(-reach, reach)},
                                   .scale = keel::vec3(size)};
        if (stands_clear(prop, buildings[city::block_of(prop.position)])) props.push_back(prop);
    }
    return props;
}

/// From crossings in the middle half of each side, so that every view has much of the city before it.
std::vector<keel::View> views_from_crossings(keel::Random& random, float height, keel::Angle pitch) {
    const auto street = [&] { return float(random.integer(city::blocks_per_side / 4, city::blocks_per_side * 3 / 4)); };
    std::vector<keel::View> views;
    while (views.size() < city_view_count) {
        const keel::vec2 crossing{street(), street()};
        views.push_back(city_view(on_block_grid(crossing.x, crossing.y, height), random.angle(), pitch));
    }
    return views;
}

} // namespace

size_t city::block_of(keel::vec3 point) {
    const glm::ivec3 block((point + side / 2) / block_pitch);
    return size_t(block.z) * blocks_per_side + size_t(block.x);
}

CityWorkload make_city_workload(unsigned seed, Buildings buildings) {
    keel::Random random(seed);
    CityWorkload workload;
    workload.buildings = raise_buildings(random, buildings);
    workload.props = scatter_props(random, workload.buildings);
    workload.street_views = views_from_crossings(random, 2, {});
    workload.roof_views = views_from_crossings(random, 80, keel::degrees(-15));
    return workload;
}

keel::View city_view(keel::vec3 eye, keel::Angle heading, keel::Angle pitch) {
    const keel::Transform camera{eye, keel::to_rotation({heading, pitch, {}})};
    return {camera.matrix(), {.far_plane = 2000}, city::picture_size};
}

void light_like_city(keel::Scene& scene) {
    scene.environment().ambient = city::ambient;
    scene.environment().background = city::background;
    scene.add(keel::DirectionalLight{.direction = city::sun_direction, .shadows = false});
}

std::vector<keel::Node> add_city(keel::Scene& scene, const CityWorkload& workload) {
    light_like_city(scene);
    scene.add(keel::plane(keel::vec2(city::side)), {.color = city::ground_color});
    const keel::Mesh box = keel::box();
    for (const keel::Transform& pose : workload.buildings) {
        scene.add(box, {.color = city::building_color}).set_local_transform(pose);
    }
    std::vector<keel::Node> props;
    props.reserve(workload.props.size());
    for (const keel::Transform& pose : workload.props) {
        props.push_back(scene.add(box, {.color = city::prop_color}).set_local_transform(pose));
    }
    return props;
}

} // namespace bench
