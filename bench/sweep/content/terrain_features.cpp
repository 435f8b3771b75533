#include "content/areas.hpp"
#include "content/sample_files.hpp"

#include <keel/scene/sculpting.hpp>
#include <keel/terrain/generate_terrain.hpp>
#include <keel/terrain/load_terrain.hpp>
#include <keel/terrain/save_heightmap.hpp>

#include <cmath>
#include <map>
#include <utility>

namespace sweep::content {
namespace {

constexpr size_t usual_samples = size_t{513} * 513;
constexpr int srtm_side = 1201;
constexpr int fine_srtm_side = 3601;

struct Landscape {
    Landscape(size_t samples, unsigned seed) : terrain(hills(samples, seed)), random(seed) {}

    vec3 any_point() { return random.point_in(terrain.bounds()) * 0.9f; }

    Scene scene;
    Terrain terrain;
    Node ground = scene.add(terrain);
    Random random;
    TerrainSubscription listening;
};

Job generate_land(const Workload& work, TerrainShape shape) {
    return {[options = GeneratorOptions{.seed = work.seed, .samples = ivec2(square_side(work.size)), .shape = shape}] {
        require(generate_terrain(options).bounds().max.y > 0, "the land has hills");
    }};
}

Job load_heights(const Workload& work, const std::string& format) {
    // An SRTM tile has one of two sizes, and the larger is nine times the smaller.
    const int side =
        format != "hgt" ? square_side(work.size) : (square_side(work.size) == srtm_side ? srtm_side : fine_srtm_side);
    const std::filesystem::path path = work.folder / ("land." + format);
    write_height_file(hills(size_t(side) * side, work.seed), path);
    return {[path, side] { require(load_terrain(path).samples().x == side, "every column is loaded"); }};
}

Job save_heights(const Workload& work, const std::string& format) {
    return {[terrain = hills(work.size, work.seed), path = work.folder / ("land." + format)] {
        require(save_heightmap(terrain, path).height > 0, "the hills are saved");
    }};
}

Job change_look(const Workload& work) {
    return {[land = std::make_shared<Landscape>(work.size, work.seed)] {
        const float snow = land->random.range(10, 60);
        land->terrain.set_look({.snow_height = snow});
        require(land->terrain.look().snow_height == snow, "the look changes");
    }};
}

/// Asks at as many points as the work's size.
Job ask_ground(const Workload& work, bool (*ask)(const Scene&, vec3)) {
    return {[land = std::make_shared<Landscape>(usual_samples, work.seed), work, ask] {
        for (size_t asked = 0; asked < work.size; ++asked) require(ask(land->scene, land->any_point()), "it is found");
    }};
}

/// A game that craters the ground also stands things on it, so a ray follows each dab.
Job dab_about(const Workload& work, BrushTool tool) {
    const Brush brush{.tool = tool, .strength = 0.5f, .stamp = mottled_image(size_t{64} * 64, work.seed)};
    return {[land = std::make_shared<Landscape>(usual_samples, work.seed), work, brush] {
        for (size_t made = 0; made < work.size; ++made) {
            const vec3 point = land->any_point();
            if (brush.tool == BrushTool::Erase) dab(land->ground, {.tool = BrushTool::Paint}, point);
            dab(land->ground, brush, point);
            require(land->scene.raycast_ground({point + vec3(0, 999, 0), {0, -1, 0}}).has_value(), "ground is there");
        }
        require(land->terrain.can_undo(), "the ground changes");
    }};
}

/// One frame of a drag at 60 metres a second, with a brush that covers as many samples as the work's size.
Job drag_brush(const Workload& work, BrushTool tool) {
    const Brush brush{.tool = tool, .radius = static_cast<float>(square_side(work.size)) / 2};
    const auto land = std::make_shared<Landscape>(usual_samples, work.seed);
    const auto changes = std::make_shared<size_t>();
    land->listening = land->terrain.on_change([changes](const TerrainChange&) { ++*changes; });
    return {[land, changes, brush, turn = 0.0f]() mutable {
        turn += 0.01f;
        stroke(land->ground, brush, 100.0f * vec3(std::cos(turn), 0, std::sin(turn)), 1.0f / 60);
        require(std::exchange(*changes, 0) > 0, "the ground changes");
    }};
}

Job undo_and_redo(const Workload& work) {
    const auto land = std::make_shared<Landscape>(work.size, work.seed);
    dab(land->ground, {.radius = land->terrain.bounds().size().x / 4}, vec3(0));
    return {[land] { require(land->terrain.undo() && land->terrain.redo(), "there is a step each way"); }};
}

} // namespace

void add_terrain(Features& features) {
    const auto add = [&](const std::string& what, size_t usual, const char* unit, Patience patience, auto make,
                         auto... extra) {
        const auto bound = [=](const Workload& work) { return make(work, extra...); };
        features.push_back({"library/terrain/" + what, usual, unit, patience, bound});
    };
    add("generate_hills", usual_samples, "samples", Patience::Wait, generate_land, TerrainShape::Hills);
    add("generate_islands", usual_samples, "samples", Patience::Wait, generate_land, TerrainShape::Islands);
    for (const std::string format : {"png", "bmp", "r16", "r32", "tif"}) {
        add("load_" + format, usual_samples, "samples", Patience::Wait, load_heights, format);
    }
    add("load_hgt", size_t{srtm_side} * srtm_side, "samples", Patience::Wait, load_heights, std::string("hgt"));
    for (const std::string format : {"png", "r16"}) {
        add("save_" + format, usual_samples, "samples", Patience::Wait, save_heights, format);
    }
    add("set_look", usual_samples, "samples", Patience::Frame, change_look);
    add(
        "ground_height", 1000, "points", Patience::Frame, ask_ground, +[](const Scene& scene, vec3 at) {
            return scene.ground_height(at.x, at.z) && scene.ground_normal(at.x, at.z) && scene.ground_slope(at.x, at.z);
        });
    add(
        "raycast_ground", 1000, "rays", Patience::Frame, ask_ground, +[](const Scene& scene, vec3 at) {
            const vec3 eye(0, 100, 0);
            return scene.raycast_ground({eye, vec3(at.x, 0, at.z) - eye}).has_value();
        });
    using enum BrushTool;
    const std::map<std::string, BrushTool> tools{{"raise", Raise},     {"lower", Lower}, {"smooth", Smooth},
                                                 {"flatten", Flatten}, {"noise", Noise}, {"stamp", Stamp},
                                                 {"paint", Paint},     {"erase", Erase}};
    for (const auto& [name, tool] : tools) add("dab_" + name, 10, "dabs", Patience::Frame, dab_about, tool);
    add("stroke_raise", 4096, "samples under the brush", Patience::Frame, drag_brush, Raise);
    add("stroke_smooth", 4096, "samples under the brush", Patience::Frame, drag_brush, Smooth);
    add("stroke_noise", 4096, "samples under the brush", Patience::Frame, drag_brush, Noise);
    add("stroke_paint", 4096, "samples under the brush", Patience::Frame, drag_brush, Paint);
    add("undo_and_redo", usual_samples, "samples", Patience::Click, undo_and_redo);
}

} // namespace sweep::content
