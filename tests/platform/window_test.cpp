#include <keel/app/app.hpp>

#include "support/virtual_display.hpp"

#include <SDL_events.h>
#include <gtest/gtest.h>

namespace keel::platform {
namespace {

// With no window manager there is no close button to click, so this sends the event that SDL makes of one.
TEST(Window, ClosingItEndsTheRunWithStatus0) {
    const test::VirtualDisplay display;
    const test::ScopedVariable validate("KEEL_VALIDATE", "1");
    App app(0, nullptr, {.size = {64, 64}});
    const auto update = [&](float) {
        SDL_Event close{.type = SDL_QUIT};
        if (app.ticks() == 2) SDL_PushEvent(&close);
        if (app.time() > 10) app.quit(1);
    };
    EXPECT_EQ(app.run(update), 0);
    EXPECT_GT(app.ticks(), 2);
}

TEST(Window, ADroppedFileShowsInOneTick) {
    const test::VirtualDisplay display;
    App app(0, nullptr, {.size = {64, 64}});
    std::vector<std::string> dropped;
    int64_t last_tick = 600;
    app.run([&](float) {
        if (app.ticks() == 0) {
            SDL_Event drop{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("/배/a b.glb")}};
            SDL_PushEvent(&drop);
        }
        for (const std::string& path : app.input().dropped_files()) {
            dropped.push_back(path);
            last_tick = app.ticks() + 2;
        }
        if (app.ticks() >= last_tick) app.quit();
    });
    EXPECT_EQ(dropped, std::vector<std::string>{"/배/a b.glb"});
}

} // namespace
} // namespace keel::platform
