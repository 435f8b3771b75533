#include "simulation/world.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/terrain/generate_terrain.hpp>

namespace sweep::simulation {
namespace {

float half_side_of(const World& world) {
    constexpr float square_metres_per_actor = 250;
    return std::sqrt(static_cast<float>(world.size) * square_metres_per_actor) / 2;
}

std::shared_ptr<World> filled_world(const Area& area, const Workload& workload) {
    auto world = std::make_shared<World>(workload);
    area.fill(*world);
    world->begin_tick();
    return world;
}

void run_tick(World& world, const std::function<bool(World&)>& step) {
    require(step(world), "a tick of the simulation");
    world.begin_tick();
}

} // namespace

vec3 World::random_spot() {
    const vec2 spot = random.point_in(Rect::around({0, 0}, vec2(2 * half_side_of(*this))));
    return {spot.x, scene.ground_height(spot.x, spot.y).value_or(0), spot.y};
}

vec3 World::quarry() const {
    return point_on_orbit({0, 5, 0}, half_side_of(*this) / 2, 1_deg * static_cast<float>(ticks));
}

void World::add_landscape() {
    constexpr int margin = 64;
    const int samples = 2 * static_cast<int>(half_side_of(*this)) + margin;
    scene.add(generate_terrain({.seed = random.bits(), .samples = ivec2(samples), .height = 12}));
    const Mesh rock = sphere(1);
    const Mesh crate = box({2, 3, 2});
    for (size_t index = 0; index < size * 10; ++index) {
        scene.add(index % 2 == 0 ? rock : crate).set_local_position(random_spot()).turn(random.angle());
    }
}

void World::begin_tick() {
    scene.begin_tick();
    input.begin_tick();
    ++ticks;
}

void Area::tick(const std::string& name, const std::function<bool(World&)>& step) const {
    const auto make = [area = *this, step](const Workload& workload) {
        return Job{[world = filled_world(area, workload), step] { run_tick(*world, step); }};
    };
    features->push_back({prefix + name, usual, unit, Patience::Frame, make});
}

void Area::each(const std::string& name, const std::function<bool(World&, Node)>& act) const {
    tick(name, [act](World& world) {
        bool any_succeeded = false;
        for (const Node actor : world.actors) any_succeeded |= act(world, actor);
        return any_succeeded;
    });
}

void Area::once(const std::string& name, const std::function<bool(World&)>& step) const {
    const auto make = [area = *this, step](const Workload& workload) {
        const auto world = std::make_shared<std::shared_ptr<World>>();
        return Job{[=] { run_tick(**world, step); }, [=] { *world = filled_world(area, workload); }};
    };
    features->push_back({prefix + name, usual, unit, Patience::Click, make});
}

Area Area::with(const std::function<void(World&)>& more) const {
    Area area = *this;
    area.fill = [first = fill, more](World& world) {
        first(world);
        more(world);
    };
    return area;
}

Area Area::with_each(const std::function<void(World&, Node)>& more) const {
    return with([more](World& world) {
        for (const Node actor : world.actors) more(world, actor);
    });
}

Node add_tank(Scene& scene) {
    const Node tank = scene.add(box({2, 1, 3})).set_name("tank");
    const Node turret = tank.add(box()).set_name("turret").set_local_position({0, 1, 0});
    turret.add(box({0.2f, 0.2f, 2})).set_name("gun").set_local_position({0, 0, -1});
    return tank;
}

void add_crates(World& world) {
    const Mesh crate = box();
    while (world.actors.size() < world.size) {
        world.actors.push_back(world.scene.add(crate).set_local_position(world.random_spot() + vec3(0, 1, 0)));
    }
}

void add_tanks(World& world) {
    world.actors.push_back(add_tank(world.scene));
    while (world.actors.size() < world.size) world.actors.push_back(world.actors.front().clone());
    for (const Node tank : world.actors) {
        tank.set_local_position(world.random_spot() + vec3(0, 1, 0)).turn(world.random.angle());
    }
}

} // namespace sweep::simulation
