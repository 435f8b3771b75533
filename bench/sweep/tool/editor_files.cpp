// Opening, saving, importing and playing.
#include "tool/editor_user.hpp"
#include "tool/made_files.hpp"
#include "tool/tool_features.hpp"

#include <keel/core/files.hpp>
#include <keel/editor/editor.hpp>

#include "app/director.hpp"
#include "editor/files/recovery.hpp"

namespace sweep::tool {
namespace {

using namespace keel;

Job open_level(const Workload& workload) {
    const auto user = std::make_shared<std::optional<EditorUser>>();
    const auto open = [user, file = write_forest(workload), things = workload.size] {
        user->emplace(file).frame();
        require((*user)->document().scene.node_count() > things, "the level opens");
    };
    return {open, [user] { user->reset(); }};
}

Job drop_new_model(const Workload& workload) {
    const auto file = std::make_shared<std::filesystem::path>(workload.folder / "post.glb");
    write_post(*file, workload.size, workload.seed);
    const Action make_new = [file, names = std::make_shared<int>()](EditorUser& user) {
        user.tap_with_control(Key::Z);
        const std::filesystem::path next = file->parent_path() / (std::to_string(++*names) + ".glb");
        std::filesystem::rename(std::exchange(*file, next), next);
    };
    const Action drop = [file](EditorUser& user) { user.frame({FileDropEvent{to_utf8(*file)}}); };
    return routine_job(user_of_new_level(workload, [](Scene&) {}), {.prepare = make_new, .step = changing(drop)});
}

Job refresh_assets(const Workload& workload) {
    for (size_t index = 0; index < workload.size; ++index) {
        const std::filesystem::path folder = workload.folder / std::to_string(index / 50);
        std::filesystem::create_directories(folder);
        write_file(folder / (std::to_string(index) + ".png"), "");
    }
    const Action refresh = [=](EditorUser& user) {
        AssetList& assets = user.bench.desk().assets;
        assets.scan(workload.folder);
        user.frame();
        require(assets.files().size() == workload.size, "every file is listed");
    };
    return routine_job(user_of_new_level(workload, [](Scene&) {}), {.step = refresh});
}

void change_one_node(EditorUser& user) {
    user.document().selection = {user.document().scene.find("Terrain").value()};
    user.tap(Key::H);
}

/// The step is the frame in which an autosave begins.
Routine autosaving(const Action& change) {
    const Action autosave = [](EditorUser& user) {
        constexpr float an_hour = 3600;
        user.bench.files.update(an_hour);
        user.frame();
    };
    const Action check_last_and_change = [change](EditorUser& user) {
        user.bench.files.finish_autosave();
        require(has_recovery(user.document().path) == user.document().is_modified(), "unsaved work is kept");
        change(user);
    };
    return {.prepare = check_last_and_change, .step = autosave};
}

Job autosave_terrain(const Workload& workload) {
    const Action sculpt = [](EditorUser& user) {
        user.tap(Key::B);
        user.click(user.middle());
    };
    return routine_job(user_of_hills(workload), autosaving(changing(sculpt)));
}

void add_saving_features(Features& features) {
    const Action save = [](EditorUser& user) {
        user.tap_with_control(Key::S);
        require(!user.document().is_modified(), "the level is saved");
    };
    features.push_back(in_forest("save", Patience::Wait, {.prepare = change_one_node, .step = save}));
    features.push_back(in_forest("autosave", Patience::Click, autosaving(change_one_node)));
    features.push_back({"editor/autosave-terrain", usual_samples, "samples", Patience::Click, autosave_terrain});
}

/// The whole editor, in an app that draws nothing.
struct PlayTester {
    explicit PlayTester(const Workload& workload) : editor(app, write_forest(workload)) {
        send({MouseMoveEvent{first_thing_row}});
        send({MouseButtonEvent{MouseButton::Left}, MouseButtonEvent{MouseButton::Left, false}});
    }
    PlayTester(const PlayTester&) = delete;
    PlayTester& operator=(const PlayTester&) = delete;
    // NOLINTNEXTLINE(bugprone-exception-escape): it leaves no unsaved work to be warned of.
    ~PlayTester() { stop_and_undo(); }

    void send(std::initializer_list<InputEvent> events) {
        Director& director = *app.scene().shared<Director*>();
        for (const InputEvent& event : events) director.take(event);
        director.update(screen);
    }
    void stop_and_undo() {
        editor.stop();
        send({});
        send(
            {KeyEvent{Key::LeftControl}, KeyEvent{Key::Z}, KeyEvent{Key::Z, false}, KeyEvent{Key::LeftControl, false}});
    }
    void set_playing(bool plays) {
        if (editor.is_playing() != plays) send({KeyEvent{Key::F5}, KeyEvent{Key::F5, false}});
        require(editor.is_playing() == plays && app.scene().find("tree").has_value() == plays, "F5 plays and stops");
    }

    static constexpr std::array<const char*, 2> arguments{"keel-sweep", "--headless"};
    App app{arguments.size(), arguments.data()};
    Editor editor;
    Screen screen{nullptr, editor_window, {}};
};

/// After a change, so that Play has work to keep.
Job start_playing(const Workload& workload) {
    const auto tester = std::make_shared<PlayTester>(workload);
    const auto stop_and_change = [tester] {
        tester->stop_and_undo();
        tester->send({KeyEvent{Key::H}, KeyEvent{Key::H, false}});
    };
    return {[tester] { tester->set_playing(true); }, stop_and_change};
}

Job stop_playing(const Workload& workload) {
    const auto tester = std::make_shared<PlayTester>(workload);
    return {[tester] { tester->set_playing(false); }, [tester] { tester->set_playing(true); }};
}

} // namespace

void add_editor_file_features(Features& features) {
    features.push_back({"editor/open", usual_things, "things", Patience::Wait, open_level});
    features.push_back({"editor/import-model", usual_triangles, "triangles", Patience::Wait, drop_new_model});
    features.push_back({"editor/refresh-assets", 200, "files", Patience::Click, refresh_assets});
    add_saving_features(features);
    features.push_back({"editor/play", usual_things, "things", Patience::Wait, start_playing});
    features.push_back({"editor/stop", usual_things, "things", Patience::Wait, stop_playing});
}

} // namespace sweep::tool
