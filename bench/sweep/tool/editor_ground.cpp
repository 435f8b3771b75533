// Terrains, and what is laid on them.
#include "content/samples.hpp"
#include "tool/editor_user.hpp"
#include "tool/made_files.hpp"
#include "tool/tool_features.hpp"

#include <keel/gameplay/steering.hpp>
#include <keel/terrain/generate_terrain.hpp>

#include "editor/ground/scatter_stroke.hpp"
#include "editor/ground/terrain_recipe.hpp"

namespace sweep::tool {
namespace {

using namespace keel;

/// A stroke of five frames with the brush of this key, to which a user gives the patience of a click.
Feature brush_feature(const char* name, Key key) {
    const Action stroke = [](EditorUser& user) {
        user.press(user.middle());
        for (int frame = 0; frame < 3; ++frame) user.stir();
        user.release();
    };
    const auto make = [=](const Workload& workload) {
        const Action choose = [key](EditorUser& user) { user.tap(key); };
        return routine_job(user_of_hills(workload), {.start = choose, .step = changing(stroke)});
    };
    return {name, usual_samples, "samples", Patience::Click, make};
}

Job make_new_terrain(const Workload& workload) {
    // The form offers only some sizes, so this is what its button does.
    const Action create = [samples = content::square_side(workload.size), seed = workload.seed](EditorUser& user) {
        user.bench.start_job(terrain_job(user.document(), {.samples = samples, .seed = seed}));
        user.frame();
    };
    const Action undo = [](EditorUser& user) { user.tap_with_control(Key::Z); };
    return routine_job(user_of_new_level(workload, [](Scene&) {}), {.prepare = undo, .step = changing(create)});
}

void choose_model_to_scatter(EditorUser& user, const char* name) {
    AssetList& assets = user.bench.desk().assets;
    assets.scan(assets.folder());
    assets.choose({*std::ranges::find(assets.files(), name, &AssetEntry::name)});
    user.tap(Key::M);
}

void add_scatter_features(Features& features) {
    const Action start = [](EditorUser& user) {
        user.select_things();
        user.tap_with_control(Key::G);
        user.document().selection.back().add_tag(scatter_group_tag);
        user.tap(Key::Escape);
        choose_model_to_scatter(user, "tree.glb");
        user.frame({KeyEvent{Key::RightBracket}, KeyEvent{Key::RightBracket, false}});
        user.click(user.middle());
    };
    const Action undo = [](EditorUser& user) { user.tap_with_control(Key::Z); };
    const Action scatter = [](EditorUser& user) { user.click(user.middle()); };
    const Action scatter_and_hold_control = [=](EditorUser& user) {
        user.frame({KeyEvent{Key::LeftControl, false}});
        scatter(user);
        user.frame({KeyEvent{Key::LeftControl}});
    };
    features.push_back(in_forest("scatter", Patience::Click, {start, undo, changing(scatter)}));
    features.push_back(
        in_forest("scatter-erase", Patience::Click, {start, scatter_and_hold_control, changing(scatter)}));
}

/// Choosing a model that has not been read yet, and the first click with it.
Job scatter_new_model(const Workload& workload) {
    const auto name = std::make_shared<std::string>();
    const Action make_new = [=](EditorUser& user) {
        user.tap_with_control(Key::Z);
        *name = std::to_string(user.bench.desk().assets.files().size()) + ".glb";
        write_post(workload.folder / *name, workload.size, workload.seed);
    };
    const Action scatter = [name](EditorUser& user) {
        choose_model_to_scatter(user, name->c_str());
        user.click(user.middle());
    };
    const auto fill = [](Scene& scene) { scene.add(generate_terrain({.samples = ivec2(129), .height = 2})); };
    return routine_job(user_of_new_level(workload, fill), {.prepare = make_new, .step = changing(scatter)});
}

Job extend_long_path(const Workload& workload) {
    const auto fill = [&](Scene& scene) {
        scene.add(generate_terrain({.seed = workload.seed, .samples = ivec2(257)}));
        Random random(workload.seed);
        Route& route = scene.add("guard").attach(Route());
        route.points.resize(workload.size);
        for (vec3& point : route.points) point = random.point_in(Box{{-120, 0, -120}, {-60, 0, -60}});
    };
    const Action start = [](EditorUser& user) {
        user.document().selection = {user.document().scene.find("guard").value()};
        user.tap(Key::P);
    };
    const Action undo = [](EditorUser& user) { user.tap_with_control(Key::Z); };
    const Action add_point = [](EditorUser& user) { user.click(user.middle() + vec2(0, 100)); };
    return routine_job(user_of_new_level(workload, fill), {start, undo, changing(add_point)});
}

} // namespace

void add_editor_ground_features(Features& features) {
    features.push_back(brush_feature("editor/sculpt-stroke", Key::B));
    features.push_back(brush_feature("editor/paint-stroke", Key::N));
    features.push_back({"editor/new-terrain", usual_samples, "samples", Patience::Wait, make_new_terrain});
    add_scatter_features(features);
    features.push_back({"editor/scatter-new-model", 5000, "triangles", Patience::Click, scatter_new_model});
    features.push_back({"editor/path-point", 50, "points", Patience::Click, extend_long_path});
}

} // namespace sweep::tool
