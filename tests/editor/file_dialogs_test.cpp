#include "editor/files/file_browser.hpp"
#include "editor/filing_desk.hpp"
#include "inspector/gui.hpp"
#include "inspector/gui_input.hpp"

#include <future>

namespace keel::test {
namespace {

using testing::HasSubstr;

/// Works the dialogs with events as a window gives them.
class FileDialogs : public FilingDesk {
protected:
    void run_passes() {
        constexpr int quiet_passes = 4;
        const Gui::Use use(gui);
        for (int quiet = 0; quiet < quiet_passes;) {
            if (!input.feed_pass()) ++quiet;
            gui.begin_pass({1280, 720}, 0.01f);
            files->draw_dialogs(gui);
            jobs.draw(gui);
            ImGui::Render();
        }
        gui.paint(painted);
    }
    void send(std::initializer_list<InputEvent> events) {
        run_passes();
        for (const InputEvent& event : events) input.push(event);
        run_passes();
        jobs.wait();
        run_passes();
    }
    void press(Key key) { send({KeyEvent{key, true}, KeyEvent{key, false}}); }
    void click(vec2 pixel) {
        send({MouseMoveEvent{.position = pixel}, MouseButtonEvent{MouseButton::Left, true},
              MouseButtonEvent{MouseButton::Left, false}});
    }
    static vec2 browser_row(int row) { return {640, 246 + 21 * row}; }

    Gui gui;
    GuiInput input;
    PaintList painted;
};

TEST_F(FileDialogs, EscapeCancelsAndEnterSaves) {
    rename_to("quay");
    files->ask_close();
    press(Key::Escape);
    EXPECT_FALSE(files->has_dialog());
    EXPECT_FALSE(files->may_close());
    EXPECT_TRUE(painted.batches.empty());
    files->ask_close();
    press(Key::Enter);
    EXPECT_TRUE(files->may_close());
    EXPECT_EQ(names_in(level), "quay");
}

TEST_F(FileDialogs, NoKeyLosesWork) {
    leave_unsaved_work("quay");
    restart();
    press(Key::Escape);
    EXPECT_TRUE(has_recovery_file());
    press(Key::Enter);
    write_level(level, "reef");
    save();
    press(Key::Enter);
    EXPECT_THAT(asked(), HasSubstr("changed on disk"));
    EXPECT_EQ(names_in(level), "reef");
}

TEST_F(FileDialogs, TypingReplacesTheSuggestedNameAndEntersFolders) {
    std::filesystem::create_directory(folder / "levels");
    files->ask_save_as();
    send({TextEvent{"levels"}});
    press(Key::Enter);
    send({TextEvent{"항구"}});
    press(Key::Enter);
    EXPECT_FALSE(files->has_dialog());
    EXPECT_EQ(names_in(folder / "levels" / path_from_utf8("항구.json")), "pier");
}

TEST_F(FileDialogs, ADoubleClickEntersAFolderAndAClickNamesAFile) {
    std::filesystem::create_directories(folder / "levels" / "old");
    write_level(folder / "levels" / "reef.json", "rock");
    files->ask_open();
    click(browser_row(0));
    click(browser_row(0));
    click(browser_row(1));
    EXPECT_EQ(names(), "pier");
    press(Key::Enter);
    EXPECT_EQ(names(), "rock");
}

TEST_F(FileDialogs, TheBrowserListsFoldersAndThenLevels) {
    for (const char* name : {"zoo", "harbour.data", ".git"}) std::filesystem::create_directory(folder / name);
    for (const char* name : {"Reef.JSON", "ship.glb", "harbour.json.recovery", "lost.json.recovery"}) {
        write_file(folder / name, "");
    }
    const FileBrowser browser(FileBrowser::Purpose::Open, folder.path(), "");
    std::string listed;
    for (const FileBrowser::Entry& entry : browser.entries()) listed += entry.name + (entry.is_folder ? "/ " : " ");
    EXPECT_EQ(listed, "zoo/ harbour.json lost.json Reef.JSON ");
}

TEST_F(FileDialogs, TheProgressBoxShowsOnlyForALongJob) {
    std::promise<void> release;
    jobs.start({"Dredging", [&](const Progress&) { release.get_future().wait(); }});
    run_passes();
    EXPECT_TRUE(painted.batches.empty());
    for (int frame = 0; frame < 5; ++frame) jobs.update();
    run_passes();
    EXPECT_FALSE(painted.batches.empty());
    release.set_value();
    send({});
    EXPECT_TRUE(painted.batches.empty());
}

} // namespace
} // namespace keel::test
