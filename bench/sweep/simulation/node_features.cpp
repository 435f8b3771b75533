#include "simulation/world.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/scene/owners.hpp>

namespace sweep::simulation {
namespace {

void add_lifetime_features(const Area& empty, const Area& tanks) {
    empty.once("add", [](World& world) {
        for (size_t index = 0; index < world.size; ++index) add_tank(world.scene);
        return world.scene.node_count() == 3 * world.size;
    });
    empty.once("add_spheres", [](World& world) {
        for (size_t index = 0; index < world.size; ++index) world.scene.add(sphere());
        return world.scene.node_count() == world.size;
    });
    tanks.once("clone", [](World& world) {
        for (const Node tank : world.actors) tank.clone();
        return world.scene.node_count() == 6 * world.size;
    });
    tanks.once("destroy", [](World& world) {
        for (const Node tank : world.actors) tank.destroy();
        return world.scene.node_count() == 0;
    });
}

void add_hierarchy_features(const Area& tanks) {
    tanks.each("children", [](World&, Node tank) { return tank.children().front().parent() == tank; });
    tanks.each("place_before", [](World& world, Node tank) {
        const Node other = world.random.pick(world.actors);
        return tank.place_before(other).next_sibling() == other;
    });
    const Area with_ferry = tanks.with([](World& world) { world.chosen = world.scene.add().turn(30_deg); });
    with_ferry.each("set_parent", [](World& world, Node tank) {
        return tank.set_parent(world.ticks % 2 == 0 ? world.chosen : Node());
    });
}

void add_label_features(const Area& tanks) {
    tanks.each("find", [](World&, Node tank) { return tank.find("gun") && tank.find("turret/gun"); });
    tanks.with([](World& world) { add_tank(world.scene).set_name("boss"); }).each("find_path", [](World& world, Node) {
        return world.scene.find("boss/turret/gun").has_value();
    });
    tanks.tick("find_all", [](World& world) { return world.scene.find_all("gun").size() == world.size; });
    tanks.tick("tags", [](World& world) {
        for (const Node tank : world.actors) tank.add_tag("enemy");
        const std::vector<Node> enemies = world.scene.tagged("enemy");
        for (const Node enemy : enemies) owner_tagged(enemy, "enemy").remove_tag("enemy");
        return enemies.size() == world.size;
    });
}

void add_pose_features(const Area& tanks) {
    tanks.each("move_and_read", [](World&, Node tank) {
        const vec3 before = tank.world_position();
        return tank.turn(1_deg).rotate({1, 0, 0}, 1_deg).advance(0.1f).to_local(before).z > 0;
    });
    tanks.each("look_at", [](World& world, Node tank) {
        return dot(tank.look_at(world.quarry()).forward(), world.quarry() - tank.world_position()) > 0;
    });
    tanks.each("move_2d", [](World& world, Node tank) {
        tank.move_2d({0.1f, 0}).look_at_2d(vec2(world.quarry())).turn_2d(5_deg).advance_2d(0.1f);
        return abs(tank.heading_2d()) <= 180_deg;
    });
    const Area guns = tanks.with([](World& world) { world.actors = world.scene.find_all("gun"); });
    guns.each("set_world_pose", [](World&, Node gun) {
        const Node turret = gun.parent();
        turret.turn(1_deg);
        gun.set_world_position(turret.to_world({0, 0, -1})).set_world_rotation(turret.world_rotation());
        return dot(gun.forward(), turret.forward()) > 0.99f;
    });
}

void add_chain_features(Features& features) {
    const Area chain{&features, "library/nodes/", 100, "links", [](World& world) {
                         world.actors.push_back(world.scene.add());
                         while (world.actors.size() < world.size) {
                             world.actors.push_back(world.actors.back().add().set_local_position({0, 0, -1}));
                         }
                     }};
    chain.each("bend_chain", [](World&, Node link) { return is_finite(link.turn(0.1_deg).world_position()); });
}

void add_appearance_features(const Area& tanks) {
    tanks.each("set_visible_tint_layer", [](World& world, Node tank) {
        const int layer = world.ticks % 2;
        return tank.set_visible(layer == 0).set_tint({world.random.range(0, 1), 0, 0}).set_layer(layer).layer() ==
               layer;
    });
    tanks.each("set_material", [](World& world, Node tank) {
        const Color color{world.random.range(0, 1), 0, 0};
        return tank.set_material({.color = color}).material().color == color;
    });
    tanks.tick("set_mesh", [](World& world) {
        const Mesh mesh = world.ticks % 2 == 0 ? sphere() : cone();
        for (const Node tank : world.actors) tank.set_mesh(mesh);
        return world.actors.back().mesh() == mesh;
    });
    tanks.each("world_bounds", [](World&, Node tank) { return !tank.advance(0.1f).world_bounds().is_empty(); });
}

} // namespace

void add_node_features(Features& features) {
    const Area empty{&features, "library/nodes/", 1000, "objects"};
    const Area tanks = empty.with(add_tanks);
    add_lifetime_features(empty, tanks);
    add_hierarchy_features(tanks);
    add_label_features(tanks);
    add_pose_features(tanks);
    add_chain_features(features);
    add_appearance_features(tanks);
}

} // namespace sweep::simulation
