#include "editor/shell/interface.hpp"

#include <keel/core/files.hpp>
#include <keel/level/level_file.hpp>
#include <keel/scene/daylight.hpp>

#include "app/app_fixture.hpp"
#include "app/screen.hpp"
#include "editor/shell/bars.hpp"
#include "editor/shell/help.hpp"
#include "scene/sun_hour.hpp"

namespace keel::test {
namespace {

/// The editor's panels and shortcuts with the sun selected, and nothing drawn.
class EditorInterface : public AppTest {
protected:
    EditorInterface() {
        bench.document().selection = {sun};
        interface.update(screen, 0);
    }

    void send(std::initializer_list<InputEvent> events) {
        for (const InputEvent& event : events) interface.push(event);
        interface.update(screen, 0);
    }
    void tap(Key key) { send({KeyEvent{key}, KeyEvent{key, false}}); }
    void tap_with_control(Key key) {
        send({KeyEvent{Key::LeftControl}, KeyEvent{key}, KeyEvent{key, false}, KeyEvent{Key::LeftControl, false}});
    }
    void click(vec2 pixel) {
        send({MouseMoveEvent{pixel}, MouseButtonEvent{MouseButton::Left}, MouseButtonEvent{MouseButton::Left, false}});
    }
    void start_renaming(const std::string& name) {
        tap(Key::F2);
        send({TextEvent{name}});
    }
    Node save_and_find(std::string_view name) {
        tap_with_control(Key::S);
        bench.jobs.wait();
        load_level(saved, folder / "level.json");
        return saved.find(name).value_or(Node());
    }

    ScratchFolder folder;
    Scene game;
    Scene saved;
    Workbench bench{game, folder / "level.json"};
    Node sun = *bench.document().scene.find("Sun");
    Screen screen{nullptr, {1000, 600}, {}};
    Interface interface{bench};
};

TEST_F(EditorInterface, SavingTakesANameThatIsStillBeingTyped) {
    start_renaming("Moon");
    EXPECT_TRUE(save_and_find("Moon"));
    EXPECT_FALSE(bench.document().is_modified());
}

TEST_F(EditorInterface, SavingTakesATagThatIsStillBeingTypedButNotOneThatWasEscaped) {
    constexpr vec2 tag_field(900, 252);
    click(tag_field);
    send({TextEvent{"dim"}});
    tap(Key::Escape);
    click(tag_field);
    send({TextEvent{"bright"}});
    EXPECT_EQ(save_and_find("Sun").tags(), std::vector<std::string>{"bright"});
}

TEST_F(EditorInterface, QuittingInTheMiddleOfARenameAsksFirst) {
    start_renaming("Moon");
    tap_with_control(Key::Q);
    EXPECT_FALSE(bench.files.may_close());
    EXPECT_TRUE(bench.files.has_dialog());
}

TEST_F(EditorInterface, TheStatusTellsANewLevelFromASavedOne) {
    EXPECT_EQ(saving_status(bench.files), "Not saved yet");
    save_and_find("Sun");
    EXPECT_EQ(saving_status(bench.files), "No changes");
    tap(Key::H);
    EXPECT_EQ(saving_status(bench.files), "Unsaved changes");
    Workbench reopened(game, folder / "level.json");
    EXPECT_EQ(saving_status(reopened.files), "No changes");
}

TEST_F(EditorInterface, PlayWorksWhileTyping) {
    start_renaming("Moon");
    tap(Key::F5);
    EXPECT_TRUE(bench.wants_to_play);
    EXPECT_EQ(sun.name(), "Moon");
}

TEST_F(EditorInterface, EscapeClosesAMenuOrADialogAndKeepsTheSelection) {
    constexpr vec2 add_menu(116, 10);
    const auto expect_escape_closes_it = [&] {
        EXPECT_TRUE(interface.is_typing());
        tap(Key::Escape);
        EXPECT_FALSE(interface.is_typing());
        EXPECT_EQ(bench.document().selection, std::vector{sun});
    };
    click(add_menu);
    expect_escape_closes_it();
    tap_with_control(Key::T);
    expect_escape_closes_it();
}

TEST_F(EditorInterface, AFrameWithoutTheDialogIsDrawnBeforeItsJobStarts) {
    tap_with_control(Key::T);
    tap(Key::Enter);
    EXPECT_TRUE(bench.jobs.is_busy());
    EXPECT_FALSE(interface.is_frozen());
    EXPECT_FALSE(interface.is_typing());
    interface.update(screen, 0);
    EXPECT_EQ(interface.is_frozen(), bench.jobs.is_busy());
    bench.jobs.wait();
    EXPECT_TRUE(bench.document().scene.find("Terrain"));
}

TEST_F(EditorInterface, AModelToScatterIsReadWhenItIsChosenAndABadOneOnlyOnce) {
    write_file(folder / "fir.glb", "cut");
    bench.desk().assets.choose({{.name = "fir.glb", .file = folder / "fir.glb"}});
    const auto reads_after = [&](Key key) {
        bench.message = {};
        tap(key);
        bench.attempt([&] { bench.jobs.wait(); });
        interface.update(screen, 0);
        return bench.message.text.find("fir.glb") != std::string::npos;
    };
    EXPECT_FALSE(reads_after(Key::E));
    EXPECT_TRUE(reads_after(Key::M));
    EXPECT_FALSE(reads_after(Key::M));
}

TEST_F(EditorInterface, ASmallWindowKeepsAThirdForTheView) {
    screen.fix_size({640, 420});
    interface.update(screen, 0);
    EXPECT_GT(bench.scene_view.area.size().x, 640 / 3);
}

TEST(TimeOfDaySlider, ShowsTheHourThatTheLevelHas) {
    Scene scene;
    for (const float hour : {0.5f, 3.0f, 5.5f, 5.8f, 6.0f, 9.25f, 12.0f, 18.0f, 18.2f, 18.5f, 23.5f}) {
        const Node sun = set_time_of_day(scene, hour);
        EXPECT_NEAR(hour_shown_by(sun.get<DirectionalLight>(), scene.environment()), hour, 1e-3f);
    }
}

TEST(ShortcutList, NoColumnIsCutOffInANarrowWindow) {
    constexpr int passes_to_settle = 4;
    for (const int width : {400, 640, 800, 1000}) {
        Gui gui;
        const Gui::Use use(gui);
        float hidden_width = 0;
        for (int pass = 0; pass < passes_to_settle; ++pass) {
            bool shown = true;
            gui.begin_pass({width, 420}, 1);
            draw_shortcut_list(shown);
            ImGui::Begin("Shortcuts");
            hidden_width = ImGui::GetScrollMaxX();
            ImGui::End();
            ImGui::Render();
        }
        EXPECT_EQ(hidden_width, 0) << width;
    }
}

} // namespace
} // namespace keel::test
