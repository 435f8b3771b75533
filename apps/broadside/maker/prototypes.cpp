#include "art/art.hpp"
#include "maker/maker.hpp"
#include "monster.hpp"
#include "shell.hpp"
#include "ship.hpp"
#include "strike.hpp"

namespace broadside {
namespace {

Emitter trail(Color color, float size) {
    return {.rate = 80,
            .life = 0.35f,
            .speed = 0,
            .start_size = size,
            .end_size = size / 3,
            .start_color = color,
            .end_color = color.with_alpha(0)};
}

void add_ship(Scene& kit) {
    const Node ship = kit.add("ship");
    ship.attach(Ship());
    const Node hull = ship.add("hull");
    const Node turret = hull.add(make_turret_mesh()).set_name("turret");
    turret.add(make_gun_mesh()).set_name("gun").set_local_position(gun_pivot);
    refit(ship, make_ship_model());

    Emitter smoke = Emitter::smoke(2.5f);
    smoke.rate = 0;
    smoke.life = 1.6f;
    hull.add(smoke).set_name("smoke").move({0, 3, -2});
    for (const vec3 place : {vec3(-2, 0, -6), {2, 0, -6}, {0, 0, 7}}) {
        const Emitter foam{.rate = 0,
                           .life = 1.3f,
                           .speed = place.x == 0 ? 0 : 3.5f,
                           .direction = {place.x, 0, 1},
                           .spread = 8_deg,
                           .radius = 0.4f,
                           .variety = 0.25f,
                           .spin = 40_deg,
                           .start_size = 2.2f,
                           .end_size = 4.2f,
                           .start_color = {1, 1, 1, 1},
                           .shape = ParticleShape::Drop};
        ship.add(foam).set_name("wake").add_tag("wake").move(place);
    }
    const Decal circle{
        .texture = paint_magic_circle(), .half_size = blast_radius * 1.1f, .layers = layer_mask(sea_layer)};
    ship.add(circle).set_name("magic circle").set_visible(false);

    const Node shell = kit.add(sphere(0.7f, 8), {.color = rgb(0x22252b), .casts_shadow = false}).set_name("shell");
    shell.attach(Shell());
    shell.attach(trail({2, 1.2f, 0.5f, 0.8f}, 2.4f));
    kit.add(make_barrel(), {.emissive = {0.03f, 0.12f, 0.03f}}).set_name("barrel").attach(Salvage());
}

void add_strikes(Scene& kit) {
    const Decal warning{
        .texture = paint_warning(), .half_size = 0, .tint = rgb(0xff2a1a), .layers = layer_mask(sea_layer)};
    const auto add = [&](const char* name, const Strike& strike) {
        const Node node = kit.add(warning).set_name(name);
        node.attach(strike);
        node.add(warning).set_name("fuse");
        return node;
    };
    const auto add_missile = [](Node strike, const Mesh& mesh, const Material& material) {
        return strike.add(mesh, material).set_name("missile").set_visible(false);
    };
    const auto add_fiery = [&](Node strike, Color color) {
        add_missile(strike, sphere(1.2f, 8), {.color = color, .shading = Shading::Unlit}).attach(trail(color, 6));
    };
    add("snap", {.seconds = 0.9f, .radius = 8, .damage = 10});
    add_missile(add("boulder", {.seconds = 2.4f, .radius = 11, .damage = 18, .arc = 30}), sphere(2.4f, 5),
                {.color = rgb(0x8f8d88)});
    add_fiery(add("venom", {.seconds = 1.7f, .radius = 8, .damage = 12, .arc = 10}), rgb(0x9dff3a));
    add_fiery(add("fireball", {.seconds = 1.8f, .radius = 7, .damage = 10, .arc = 4}), rgb(0xff8a1e));
    add_fiery(add("ink", {.seconds = 2.1f, .radius = 9, .damage = 14, .arc = 26}), rgb(0xd24bff));
    add_missile(
        add("tentacle", {.seconds = 1.9f, .radius = 10, .damage = 14, .path = Strike::Path::FromBelow, .arc = 24}),
        make_tentacle(), {});
}

void add_monsters(Scene& kit) {
    using Habitat = Monster::Habitat;
    const auto add = [&](const char* name, const Model& model, float scale, const Monster& monster) {
        const Node node = kit.add(model).set_name(name).set_local_scale(scale);
        node.attach(monster);
        return node;
    };
    add("crab", make_crab(), 1.3f,
        {.full_health = 35, .speed = 19, .height = 4, .radius = 6, .attack = {"snap", 1, 34, 0.6f}});
    add("serpent", make_serpent(), 1.35f,
        {.full_health = 75, .speed = 15, .height = 8, .attack = {"venom", 1, 95, 1.4f}, .loot = "barrel"});
    add("cyclops", make_cyclops(), 1.6f,
        {.habitat = Habitat::Land,
         .full_health = 95,
         .speed = 9,
         .height = 11,
         .radius = 8,
         .sight_range = 180,
         .attack = {"boulder", 1, 200, 1.8f}});
    add("wyvern", make_wyvern(), 1.3f,
        {.habitat = Habitat::Air,
         .full_health = 55,
         .speed = 21,
         .height = 0,
         .radius = 9,
         .sight_range = 170,
         .attack = {"fireball", 3, 130, 2.2f}});
    add("kraken", make_kraken(), 4.2f,
        {.full_health = 1500,
         .speed = 11,
         .height = 18,
         .radius = 18,
         .sight_range = 190,
         .sight_width = 220_deg,
         .attack = {"ink", 3, 170, 1.6f}})
        .attach(Boss{.title = {"The Kraken", "크라켄"},
                     .phases = {{0.7f, {"tentacle", 4, 170, 1.4f}, {"serpent", "crab", "crab"}},
                                {0.35f, {"tentacle", 5, 170, 1}, {"wyvern", "serpent", "wyvern"}}}});
}

void add_props(Scene& kit) {
    kit.add(make_palm()).set_name("palm").add_tag("tree");
    kit.add(make_tree()).set_name("tree").add_tag("tree");
    kit.add(make_rock()).set_name("rock");
    kit.add(make_hut()).set_name("hut");
    kit.add(make_cloud(), {.shading = Shading::Unlit}).set_name("cloud");

    const Color flame = rgb(0xffb050);
    const Node post = kit.add(make_lantern_post()).set_name("lantern");
    const Node lamp = post.add(sphere(0.9f, 6), {.color = rgb(0xffe2a0), .shading = Shading::Unlit});
    lamp.set_name("lamp").set_local_position(lantern_place);
    lamp.attach(Emitter{.rate = 3,
                        .life = 1.2f,
                        .speed = 0,
                        .start_size = 9,
                        .end_size = 9,
                        .start_color = flame.with_alpha(0.45f),
                        .end_color = flame.with_alpha(0),
                        .fade_in = 0.4f,
                        .blend = Blend::Additive});
    lamp.add(PointLight{.color = flame, .intensity = 170, .range = 34}).set_name("light").move({0, 4, 0});
}

} // namespace

void add_prototypes(Scene& scene) {
    Scene kit;
    add_ship(kit);
    add_strikes(kit);
    add_monsters(kit);
    add_props(kit);
    for (const Node prototype : kit.top_nodes()) {
        if (!scene.prototypes().find(prototype.name())) scene.prototypes().add_copy(prototype);
    }
}

} // namespace broadside
