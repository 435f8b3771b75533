#include "staging.hpp"

#include "input_file.hpp"
#include "lighting.hpp"
#include "survey.hpp"

#include <keel/core/error.hpp>
#include <keel/core/files.hpp>
#include <keel/level/level_file.hpp>
#include <keel/scene/animator.hpp>
#include <keel/scene/viewport.hpp>

#include <fmt/core.h>

namespace keel::cli {
namespace {

View frame_exhibit(const std::string& name, const Subject& subject, const Shot& shot) {
    try {
        return frame(subject, shot);
    } catch (const Error& error) {
        throw Error(name + ": cannot be framed: " + error.what());
    }
}

void turn_with_camera(Node lights, const View& view) {
    lights.set_local_rotation(glm::quat_cast(mat3(view.camera_matrix())));
}

/// The level keeps its own environment, unless it has set nothing in it.
void light_level(const Staged& staged) {
    if (!staged.is_outdoors) turn_with_camera(staged.lights, staged.view);
    const Environment fitting =
        staged.is_outdoors ? light_landscape(staged.lights, staged.bounds.size()) : light_studio(staged.lights);
    Environment& environment = staged.top.scene().environment();
    if (is_default(environment)) environment = fitting;
}

/// Those that draw into a texture still do.
void keep_cameras_off_screen(Scene& scene) {
    scene.each<Viewport>([](Node camera, const Viewport&) {
        if (!camera.try_get<RenderTarget>()) camera.detach<Viewport>();
    });
}

} // namespace

Exhibit load_exhibit(const std::filesystem::path& file, const TerrainOptions& options) {
    if (kind_of(file) == FileKind::Level) {
        refuse_heightmap_options(options);
        return {.name = to_utf8(file), .level = file};
    }
    if (kind_of(file) == FileKind::Heightmap) {
        const Terrain terrain = load_terrain(file, options);
        return {to_utf8(file), landscape_subject(terrain.bounds()), terrain};
    }
    const auto [model, bounds] = load_measured_model(file, options);
    return {.name = to_utf8(file), .subject = model_subject(model, bounds), .model = model};
}

void make_room_for_clip(Exhibit& exhibit, size_t clip) {
    constexpr int moments = 24;
    Scene rehearsal;
    const Node model = rehearsal.add(exhibit.model);
    Animator& animator = model.get<Animator>();
    animator.play(clip, {.loop = false});
    std::vector<Box> poses;
    for (int moment = 0; moment <= moments; ++moment) {
        animator.seek(animator.playing()->duration() * static_cast<float>(moment) / moments);
        poses.push_back(model.world_bounds());
    }
    exhibit.subject = widened(std::move(exhibit.subject), poses);
}

Staged stage(Scene& scene, const Exhibit& exhibit, const Shot& shot) {
    if (!exhibit.level.empty()) return stage_level(scene, exhibit, shot, [] {});
    const View view = frame_exhibit(exhibit.name, exhibit.subject, shot);
    const Node shown = exhibit.terrain ? scene.add(*exhibit.terrain) : scene.add(exhibit.model);
    const Node top = scene.add("exhibit");
    shown.set_parent(top);
    const Node lights = top.add("lights");
    if (exhibit.terrain) {
        scene.environment() = light_landscape(lights, exhibit.subject.bounds.size());
    } else {
        turn_with_camera(lights, view);
        scene.environment() = exhibit.model.lights.empty() ? light_studio(lights)
                                                           : around_own_lights(exhibit.model, exhibit.subject.bounds);
    }
    return {view, top, shown, lights, exhibit.subject.bounds, exhibit.terrain.has_value()};
}

Staged stage_level(Scene& scene, const Exhibit& exhibit, const Shot& shot, FunctionRef<void()> pose) {
    const Environment before = scene.environment();
    const std::vector<Node> nodes = load_level(scene, exhibit.level);
    const Node top = scene.add("exhibit");
    for (const Node node : nodes) node.set_parent(top, Keep::Local);
    try {
        pose();
        const Survey survey = survey_level(nodes, exhibit.level);
        const View view = frame_exhibit(exhibit.name, survey.subject, shot);
        const Staged staged{view, top, top, top.add("lights"), survey.subject.bounds, survey.is_outdoors};
        if (!survey.has_light) light_level(staged);
        keep_cameras_off_screen(scene);
        return staged;
    } catch (...) {
        top.destroy();
        scene.environment() = before;
        throw;
    }
}

Camera take_camera(const Staged& staged, const std::string& file, const std::string& name) {
    constexpr int most_listed = 10;
    Scene& scene = staged.top.scene();
    Node found;
    std::string choices;
    int listed = 0;
    scene.each<Lens>([&](Node camera, const Lens&) {
        // The app's own camera is the only one at the top.
        if (!camera.parent()) return;
        if (!found && camera.name() == name) found = camera;
        if (++listed <= most_listed) choices += fmt::format("{} {:?}", listed == 1 ? ":" : ",", camera.name());
    });
    if (listed == 0) throw Error(fmt::format("{}: has no camera {:?}, nor any other", file, name));
    if (!found) throw Error(fmt::format("{}: has no camera {:?} among its {}{}", file, name, listed, choices));
    found.detach<Viewport>();
    found.detach<RenderTarget>();
    if (!staged.is_outdoors) staged.lights.set_local_rotation(found.world_rotation());
    return Camera(found);
}

} // namespace keel::cli
