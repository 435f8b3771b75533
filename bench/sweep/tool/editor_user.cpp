#include "tool/editor_user.hpp"

#include "content/samples.hpp"

#include "tool/made_files.hpp"

#include "core/scoped_value.hpp"
#include "editor/shell/level_picture.hpp"

namespace sweep::tool {

using namespace keel;

void EditorUser::frame(std::initializer_list<InputEvent> events) {
    constexpr float seconds = 1.0f / 60;
    for (const InputEvent& event : events) interface.push(event);
    do {
        interface.update(screen, seconds);
    } while (bench.jobs.is_busy());
    list_level_picture(screen, bench, interface, seconds, picture);
    require(!bench.message.is_error, bench.message.text.c_str());
    require(!picture.views.empty() && !interface.panels().vertices.empty(), "the level and the panels are listed");
}

void EditorUser::tap(Key key) {
    frame({KeyEvent{key}, KeyEvent{key, false}});
}

void EditorUser::tap_with_control(Key key) {
    frame({KeyEvent{Key::LeftControl}, KeyEvent{key}, KeyEvent{key, false}, KeyEvent{Key::LeftControl, false}});
}

void EditorUser::press(vec2 pixel, MouseButton button) {
    pointer = pixel;
    frame({MouseMoveEvent{pixel}, MouseButtonEvent{button}});
}

void EditorUser::release() {
    frame({MouseButtonEvent{MouseButton::Left, false}});
}

void EditorUser::click(vec2 pixel) {
    pointer = pixel;
    frame({MouseMoveEvent{pixel}, MouseButtonEvent{MouseButton::Left}, MouseButtonEvent{MouseButton::Left, false}});
}

void EditorUser::stir() {
    constexpr float pixels_a_frame = 8;
    const vec2 motion = vec2(cos(course), sin(course)) * pixels_a_frame;
    course = course + 5_deg;
    pointer += motion;
    frame({MouseMoveEvent{pointer, motion}});
}

void EditorUser::select_things() {
    tap_with_control(Key::A);
    std::erase_if(document().selection, [](Node node) { return node.name() == "Sun" || node.name() == "Terrain"; });
    frame();
}

Job routine_job(const std::shared_ptr<EditorUser>& user, const Routine& routine) {
    if (routine.start) routine.start(*user);
    Job job{[user, step = routine.step] { step(*user); }};
    if (routine.prepare) job.prepare = [user, prepare = routine.prepare] { prepare(*user); };
    return job;
}

std::shared_ptr<EditorUser> user_of_new_level(const Workload& workload, FunctionRef<void(Scene&)> fill) {
    auto user = std::make_shared<EditorUser>(workload.folder / "level.json");
    Scene& scene = user->document().scene;
    scene.find("Sun").value().destroy();
    fill(scene);
    // The level has been open for long enough to have its simpler meshes.
    const ScopedValue waiting(user->screen.culling().wait_for_detail, true);
    user->frame();
    user->frame();
    return user;
}

std::shared_ptr<EditorUser> user_of_hills(const Workload& workload) {
    return user_of_new_level(workload, [&](Scene& scene) { scene.add(content::hills(workload.size, workload.seed)); });
}

Feature in_forest(const char* name, Patience patience, const Routine& routine) {
    const auto make = [routine](const Workload& workload) {
        return routine_job(user_of_new_level(workload, [&](Scene& scene) { fill_forest(scene, workload); }), routine);
    };
    return {std::string("editor/") + name, usual_things, "things", patience, make};
}

Action changing(Action action) {
    return [action = std::move(action)](EditorUser& user) {
        const uint64_t before = user.document().history.state();
        action(user);
        require(user.document().history.state() != before, "the level changes");
    };
}

} // namespace sweep::tool
