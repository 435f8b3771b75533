// These time Keel's share of a frame: the tick, culling, uploads and recording. The GPU finishes off the clock.

#include "content/areas.hpp"
#include "content/stage.hpp"

#include <keel/assets/primitives.hpp>
#include <keel/glsl/load_shader.hpp>
#include <keel/scene/animator.hpp>
#include <keel/scene/decal.hpp>
#include <keel/scene/emitter.hpp>
#include <keel/scene/light.hpp>
#include <keel/scene/painter.hpp>
#include <keel/scene/sculpting.hpp>
#include <keel/scene/sprite.hpp>
#include <keel/scene/water.hpp>
#include <keel/terrain/generate_terrain.hpp>

namespace sweep::content {
namespace {

struct Show {
    const char* name;
    size_t usual;
    const char* unit;
    /// The pass that must draw something.
    const char* pass;
    void (*fill)(Stage& stage);
    Patience patience = Patience::Frame;
};

Texture small_texture(Stage& stage) {
    return mottled_image(size_t{64} * 64, stage.random.bits());
}

Node add_low_hills(Stage& stage, int side = 513) {
    return stage.scene.add(generate_terrain({.seed = stage.random.bits(), .samples = ivec2(side), .height = 10}));
}

void show_boxes(Stage& stage) {
    scatter_boxes(stage.scene, stage.count, stage.random);
}

void show_moving_boxes(Stage& stage) {
    stage.update = [boxes = scatter_boxes(stage.scene, stage.count, stage.random)] {
        for (const Node node : boxes) node.turn(degrees(1));
    };
}

template <class Light>
void show_lights(Stage& stage) {
    scatter_boxes(stage.scene, 1000, stage.random);
    stage.repeat([&] { stage.scene.add(Light{.color = stage.any_color(), .range = 8}).move(stage.spot(2)); });
}

void show_materials(Stage& stage) {
    stage.repeat([&] { stage.scene.add(box(), {.color = stage.any_color()}).move(stage.spot()); });
}

void show_textures(Stage& stage) {
    stage.repeat([&] { stage.scene.add(box(), {.texture = small_texture(stage)}).move(stage.spot()); });
}

void show_meshes(Stage& stage) {
    stage.repeat([&] { stage.scene.add(Mesh(rock_data(100, stage.random.bits()))).move(stage.spot()); });
}

void show_shaders(Stage& stage) {
    const Shader glow = compile_shader("uniform vec3 glow; void surface(inout Surface s) { s.emissive = glow; }");
    stage.repeat([&] {
        const Shader own = glow.clone().set("glow", stage.random.direction());
        stage.scene.add(box(), {.shader = own}).move(stage.spot());
    });
}

void show_blended(Stage& stage) {
    const std::array meshes{box(), cone(0.5f, 1, 8)};
    stage.repeat([&] { stage.scene.add(stage.random.pick(meshes), {.color = {1, 1, 1, 0.5f}}).move(stage.spot()); });
}

void show_skinned(Stage& stage) {
    const Model post = swaying_post();
    stage.repeat([&] { stage.scene.add(post).move(stage.spot()).play("Sway", {.speed = stage.random.range(1, 2)}); });
}

void show_terrain(Stage& stage) {
    add_low_hills(stage, square_side(stage.count));
}

void show_craters(Stage& stage) {
    stage.update = [&, ground = add_low_hills(stage)] {
        stage.repeat([&] { dab(ground, {.tool = BrushTool::Lower, .radius = 4}, stage.spot() * 4.0f); });
    };
}

void show_terrain_tiles(Stage& stage) {
    constexpr int cells = 64;
    const int across = square_side(stage.count);
    for (int tile = 0; tile < static_cast<int>(stage.count); ++tile) {
        const ivec2 place = (ivec2(tile % across, tile / across) - across / 2) * cells;
        add_low_hills(stage, cells + 1).move(vec3(place.x, 0, place.y));
    }
}

/// The snow line moves, and paint is laid on, in every frame.
void show_repainted_terrain(Stage& stage) {
    const Node ground = add_low_hills(stage, square_side(stage.count));
    TerrainLook look;
    for (TerrainLayer& layer : look.layers) layer.texture = mottled_image(size_t{512} * 512, stage.random.bits());
    stage.update = [&stage, ground, look]() mutable {
        look.snow_height = stage.random.range(5, 10);
        ground.get<Terrain>().set_look(look);
        dab(ground, {.tool = BrushTool::Paint, .layer = 4}, stage.spot());
    };
}

void show_pools(Stage& stage) {
    stage.repeat([&] { stage.scene.add(Water{.size = vec2(5)}).move(stage.spot()); });
}

template <uint32_t Layers>
void show_decals(Stage& stage) {
    add_low_hills(stage);
    scatter_boxes(stage.scene, 1000, stage.random);
    const Decal mark{.texture = small_texture(stage), .half_size = 2, .layers = Layers};
    stage.repeat([&] { stage.scene.add(mark).move(stage.spot()); });
}

void show_emitters(Stage& stage) {
    const std::array kinds{Emitter::smoke(), Emitter::sparks(), Emitter::splash()};
    stage.repeat([&] { stage.scene.add(stage.random.pick(kinds)).move(stage.spot()); });
    for (int tick = 0; tick < 30; ++tick) update_particles(stage.scene, 0.1f);
}

void show_particles(Stage& stage) {
    burst(stage.scene, {0, 10, 0}, {.life = 1000, .radius = 30}, static_cast<int>(stage.count));
}

void show_sprites(Stage& stage) {
    const std::array textures{small_texture(stage), small_texture(stage), small_texture(stage), small_texture(stage)};
    stage.repeat([&] { stage.scene.add(Sprite{.texture = stage.random.pick(textures)}).move(stage.spot()); });
}

void show_flip_books(Stage& stage) {
    const Atlas atlas(small_texture(stage), {.cell = {16, 16}});
    stage.repeat(
        [&] { stage.scene.add(atlas.sprite(0)).move(stage.spot()).attach(FlipBook{.frames = atlas.frames()}); });
}

Camera add_watcher(Stage& stage) {
    return Camera(stage.scene.add("watcher").move(stage.spot(30)).look_at(vec3(0)));
}

void show_split_screen(Stage& stage) {
    scatter_boxes(stage.scene, 1000, stage.random);
    const float width = 1 / static_cast<float>(stage.count);
    for (size_t view = 0; view < stage.count; ++view) {
        add_watcher(stage).show_in(Rect::at({width * static_cast<float>(view), 0}, {width, 1}));
    }
}

void show_monitors(Stage& stage) {
    scatter_boxes(stage.scene, 1000, stage.random);
    stage.repeat([&] { stage.scene.add(box(vec3(5)), {.texture = add_watcher(stage).render_to({128, 128})}); });
}

/// Calls `Paint` for each thing, in each frame.
template <void (*Paint)(Stage&)>
void show_painted(Stage& stage) {
    stage.update = [&] { stage.repeat([&] { Paint(stage); }); };
}

void paint_same_text(Stage& stage) {
    stage.scene.hud().text(stage.random.pick({"Press Space to fire", "대포를 쏘세요"}), stage.pixel());
}

void paint_changing_text(Stage& stage) {
    stage.scene.hud().text("Score " + std::to_string(stage.random.bits()), stage.pixel());
}

void paint_hud_shapes(Stage& stage) {
    const vec2 at = stage.pixel();
    stage.scene.hud().rect(Rect::at(at, {20, 8}), {.corner_radius = 3});
    stage.scene.hud().circle(at, 5);
    stage.scene.hud().arrow(at, at + vec2(12));
    stage.scene.hud().polygon({at, at + vec2(9, 0), at + vec2(3), at + vec2(0, 9)});
}

void show_hud_images(Stage& stage) {
    stage.update = [&stage, icons = std::array{small_texture(stage), small_texture(stage)}] {
        stage.repeat([&] { stage.scene.hud().image(stage.random.pick(icons), Rect::at(stage.pixel(), {16, 16})); });
    };
}

void paint_world_shapes(Stage& stage) {
    const vec3 at = stage.spot();
    stage.scene.draw().line(at, at + vec3(2));
    stage.scene.draw().box({at, at + vec3(1)});
    stage.scene.draw().sphere(at, 1);
}

void paint_label(Stage& stage) {
    stage.scene.draw().label("Monster", stage.spot(2));
}

void paint_mesh(Stage& stage) {
    const auto scope = stage.scene.draw().push();
    stage.scene.draw().translate(stage.spot()).mesh(box(), {.color = stage.any_color()});
}

void show_inspector(Stage& stage) {
    stage.repeat([&] { stage.scene.add("marker"); });
    stage.inspector.emplace().show().select(stage.scene.add(box()));
}

void show_inspector_of_busy_scene(Stage& stage) {
    show_inspector(stage);
    stage.update = [&stage, shell = stage.scene.add("shell")]() mutable {
        shell.destroy();
        shell = stage.scene.add("shell");
    };
}

/// Each frame meets a new model, so it is checked, uploaded and given its levels of detail and its occluder.
void show_new_model(Stage& stage) {
    const Node holder = stage.scene.add("rock").set_local_scale(vec3(20));
    stage.update = [holder, data = rock_data(stage.count, stage.random.bits()), turn = 0.0f]() mutable {
        data.uvs[0].x = turn += 0.001f;
        holder.set_mesh(Mesh(data));
    };
}

void show_new_texture(Stage& stage) {
    stage.update = [wall = stage.scene.add(box(vec3(20))), image = mottled_image(stage.count, stage.random.bits())] {
        wall.set_material({.texture = image});
    };
}

/// Each frame meets glyphs that it has to draw from their outlines.
void show_new_glyphs(Stage& stage) {
    stage.update = [&] {
        constexpr char32_t first_syllable = U'가';
        std::u32string text(stage.count, first_syllable);
        for (size_t at = 0; at < text.size(); ++at) text[at] += static_cast<char32_t>(at);
        const std::u8string bytes = std::filesystem::path(text).u8string();
        const TextStyle style{.wrap_width = frame_size.x, .font = load_font(KEEL_SWEEP_FONT)};
        stage.scene.hud().text(std::string(bytes.begin(), bytes.end()), {0, 0}, style);
    };
}

constexpr std::array shows{
    Show{"shadows", 2000, "still boxes", "opaque", show_boxes},
    Show{"moving_shadows", 2000, "turning boxes", "shadows", show_moving_boxes},
    Show{"point_lights", 30, "lights", "opaque", show_lights<PointLight>},
    Show{"spot_lights", 30, "lights", "opaque", show_lights<SpotLight>},
    Show{"materials", 500, "colours", "opaque", show_materials},
    Show{"textures", 200, "textures", "opaque", show_textures},
    Show{"meshes", 200, "meshes", "opaque", show_meshes},
    Show{"shaders", 100, "clones of a shader", "opaque", show_shaders},
    Show{"blended", 500, "meshes", "blended", show_blended},
    Show{"skinned", 50, "models", "opaque", show_skinned},
    Show{"terrain", size_t{513} * 513, "samples", "terrain", show_terrain},
    Show{"terrain_tiles", 4, "terrains", "terrain", show_terrain_tiles},
    Show{"terrain_repainted", size_t{513} * 513, "samples", "terrain", show_repainted_terrain},
    Show{"craters", 2, "dabs", "terrain", show_craters},
    Show{"water", 10, "pools", "water", show_pools},
    Show{"decals", 100, "decals", "decals", show_decals<0>},
    Show{"decals_on_meshes", 20, "decals", "decals", show_decals<1>},
    Show{"emitters", 50, "emitters", "sprites", show_emitters},
    Show{"particles", 10'000, "particles", "sprites", show_particles},
    Show{"sprites", 5000, "sprites of four textures", "sprites", show_sprites},
    Show{"flip_books", 1000, "sprites", "sprites", show_flip_books},
    Show{"split_screen", 2, "views", "opaque", show_split_screen},
    Show{"render_to", 2, "cameras", "opaque", show_monitors},
    Show{"hud_text", 100, "lines", "hud", show_painted<paint_same_text>},
    Show{"hud_changing_text", 100, "lines", "hud", show_painted<paint_changing_text>},
    Show{"hud_shapes", 200, "of four kinds", "hud", show_painted<paint_hud_shapes>},
    Show{"hud_images", 200, "icons of two textures", "hud", show_hud_images},
    Show{"world_shapes", 200, "of three kinds", "shapes", show_painted<paint_world_shapes>},
    Show{"labels", 100, "labels", "shapes", show_painted<paint_label>},
    Show{"immediate_meshes", 500, "boxes", "opaque", show_painted<paint_mesh>},
    Show{"inspector", 10'000, "nodes", "hud", show_inspector},
    Show{"inspector_busy", 10'000, "nodes", "hud", show_inspector_of_busy_scene},
    Show{"new_model", 100'000, "triangles", "opaque", show_new_model, Patience::Wait},
    Show{"new_texture", 1 << 20, "pixels, with mipmaps", "opaque", show_new_texture, Patience::Click},
    Show{"new_glyphs", 100, "Korean glyphs", "hud", show_new_glyphs, Patience::Click}};

} // namespace

void add_frames(Features& features) {
    // Made when first needed, and shared so that each pipeline is compiled once.
    const auto shared = std::make_shared<std::shared_ptr<Renderer>>();
    for (const Show& show : shows) {
        const auto make = [shared, show](const Workload& work) -> Job {
            if (!*shared) *shared = std::make_shared<Renderer>();
            const auto stage = std::make_shared<Stage>(*shared, work);
            show.fill(*stage);
            if (show.patience == Patience::Frame) stage->show_frame();
            stage->wait_for_gpu();
            const auto step = [stage, show] {
                stage->show_frame();
                require(stage->drew(show.pass), "its pass draws");
            };
            return {step, [stage] { stage->wait_for_gpu(); }};
        };
        features.push_back({std::string("library/frame/") + show.name, show.usual, show.unit, show.patience, make});
    }
}

} // namespace sweep::content
