#include <keel/app/app.hpp>
#include <keel/input/text_field.hpp>
#include <keel/inspector/inspector.hpp>

#include "support/virtual_display.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

namespace keel::platform {
namespace {

class FocusedWindow : public ::testing::Test {
protected:
    void SetUp() override {
        app.run([&](float) { app.quit(); });
        drive("windowfocus --sync %1 mousemove --window %1 10 10");
        run_until([&] { return SDL_GetKeyboardFocus() != nullptr && input.mouse_position() == vec2(10); });
    }
    void drive(const std::string& command) const { display.xdotool("search --name '^Focused$' " + command); }
    void run_until(const std::function<bool()>& done) {
        const double deadline = app.time() + 20;
        const auto update = [&](float) {
            if (done()) app.quit(0);
            if (app.time() > deadline) app.quit(1);
        };
        ASSERT_EQ(app.run(update), 0) << "it never happened";
    }

    test::VirtualDisplay display;
    test::ScopedVariable validate{"KEEL_VALIDATE", "1"};
    App app{0, nullptr, {.title = "Focused", .size = {64, 64}}};
    Input& input = app.input();
};

TEST_F(FocusedWindow, ACapturedMouseMovesPastTheEdgeAndIsGivenBackWithTheFocus) {
    input.capture_mouse(true);
    run_until([&] { return SDL_GetRelativeMouseMode() && input.mouse_position() == vec2(32); });
    display.xdotool("mousemove_relative 300 0 mousemove_relative 200 0");
    float moved = 0;
    run_until([&] { return (moved += input.mouse_motion().x) >= 500; });
    EXPECT_EQ(input.mouse_position(), vec2(32));

    drive("windowunmap --sync %1");
    run_until([&] { return !SDL_GetRelativeMouseMode(); });
    drive("windowmap --sync %1 windowfocus --sync %1");
    run_until([&] { return SDL_GetRelativeMouseMode(); });
    app.inspector().show();
    run_until([&] { return !SDL_GetRelativeMouseMode(); });
    app.inspector().show(false);
    run_until([&] { return SDL_GetRelativeMouseMode(); });
    input.capture_mouse(false);
    run_until([&] { return !SDL_GetRelativeMouseMode(); });
}

TEST_F(FocusedWindow, TextArrivesOnlyWhileItIsAskedFor) {
    TextField field;
    const auto edit_until = [&](const std::function<bool()>& done) {
        run_until([&] {
            field.update(input);
            return done();
        });
    };
    display.xdotool("key x");
    run_until([&] {
        EXPECT_EQ(input.text(), "");
        return input.released(Key::X);
    });

    edit_until([] { return SDL_IsTextInputActive(); });
    display.xdotool("key --delay 30 shift+k e y BackSpace");
    edit_until([&] { return input.released(Key::Backspace); });
    EXPECT_EQ(field.text(), "Ke");

    // No input method runs here, so this is the event that SDL makes of one.
    SDL_Event composing{.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup("한")}};
    SDL_PushEvent(&composing);
    edit_until([&] { return field.shown() == "Ke한"; });
    run_until([&] { return !SDL_IsTextInputActive() && input.composition().empty(); });
}

} // namespace
} // namespace keel::platform
