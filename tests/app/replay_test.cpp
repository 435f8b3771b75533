#include "app_fixture.hpp"

#include <keel/core/files.hpp>
#include <keel/input/recording.hpp>

#include "support/errors.hpp"

#include <fmt/core.h>

namespace keel::test {
namespace {

class Replay : public AppTest {
protected:
    using Trace = std::vector<std::string>;

    /// A game that depends on all that a recording holds. Returns what it saw in each tick.
    Trace play(std::vector<std::string> arguments, const std::string& picture,
               const std::function<void(App&)>& each_tick = {}) const {
        arguments.insert(arguments.end(), {"--screenshot", (folder / picture).string()});
        App app = app_with(arguments, {.title = "Replayed", .size = {160, 120}, .without_display = HeadlessRun{}});
        Input& input = app.input();
        input.bind("hop", Key::Space);
        const Node cube = add_cube(app);
        const auto slow = app.assets().load("slow", [](const std::filesystem::path&) {
            std::this_thread::sleep_for(std::chrono::milliseconds(150));
            return 1;
        });
        Trace trace;
        app.run([&](float dt) {
            if (app.ticks() % 5 == 0) input.tap("hop");
            cube.move({input.axis(Key::A, Key::D) * dt, input.pressed("hop") ? 0.02f : 0, 0});
            if (input.pressed(MouseButton::Left)) cube.look_at(app.mouse_ray().direction * 9.0f);
            trace.push_back(fmt::format("{} {} {} {} {} {}", cube.world_position().x, cube.world_position().y,
                                        app.mouse_ray().direction.x, app.size().x, slow.is_ready(),
                                        input.events().size()));
            if (each_tick) each_tick(app);
        });
        return trace;
    }

    int64_t replayed_ticks() const {
        App app = app_with({"--headless", "--replay", file});
        app.run();
        return app.ticks();
    }

    ScratchFolder folder;
    std::string file = (folder / "run.replay").string();
};

TEST_F(Replay, AWindowThatWasPlayedAndResizedRepeatsHeadlessAndInAWindow) {
    const VirtualDisplay display;
    const auto drive = [&](const std::string& command) { display.xdotool("search --name '^Replayed$' " + command); };
    const Trace recorded = play({"--record", file}, "recorded.png", [&](App& app) {
        if (app.ticks() == 1) drive("windowfocus --sync %1 mousemove --window %1 30 40");
        if (app.ticks() == 2) display.xdotool("keydown d click 1");
        if (app.input().pressed(Key::D)) drive("windowsize %1 200 90");
        if (app.size().x == 200 && app.input().held(Key::D)) display.xdotool("keyup d");
        if ((app.size().x == 200 && app.ticks() > 20 && !app.assets().is_loading()) || app.time() > 20) app.quit();
    });
    const Image picture = load_image(folder / "recorded.png");
    ASSERT_EQ(picture.size(), ivec2(200, 90));
    EXPECT_GT(cube_patch(picture).size().x, 10);

    EXPECT_EQ(play({"--replay", file, "--headless"}, "headless.png"), recorded);
    EXPECT_EQ(read_file(folder / "headless.png"), read_file(folder / "recorded.png"));

    const auto meddle = [&](App& app) {
        if (app.ticks() == 1) drive("windowfocus --sync %1 windowsize %1 300 300");
        if (app.ticks() == 2) display.xdotool("key a click 1");
    };
    EXPECT_EQ(play({"--replay", file}, "window.png", meddle), recorded);
    EXPECT_EQ(read_file(folder / "window.png"), read_file(folder / "recorded.png"));
}

TEST_F(Replay, AHeadlessRunRepeatsInAWindowWithItsOwnInputOnce) {
    const auto steer = [](App& app) { app.input().tap(Key::D); };
    const Trace recorded = play({"--record", file, "--headless", "--frames", "12", "--size", "99x77"}, "a.png", steer);
    ASSERT_EQ(recorded.size(), 12);
    const VirtualDisplay display;
    const std::string copy = (folder / "copy.replay").string();
    EXPECT_EQ(play({"--replay", file, "--record", copy}, "b.png", steer), recorded);
    EXPECT_EQ(read_file(folder / "b.png"), read_file(folder / "a.png"));
    EXPECT_EQ(read_file(copy), read_file(file));
}

TEST_F(Replay, KeepsTheTickRateAndWhereEachRunEnded) {
    {
        App app = app_with({"--headless", "--frames", "3", "--record", file}, {.tick_rate = 10});
        app.run();
        app.run();
    }
    App app = app_with({"--headless", "--replay", file});
    for (const double time : {0.3, 0.6, 0.6}) {
        app.run();
        EXPECT_EQ(app.time(), time);
    }
}

TEST_F(Replay, ACrashLeavesEveryTickUpToItsOwn) {
    // The child must write to this process's folder.
    const ScopedVariable shared("KEEL_TEST_REPLAY",
                                std::getenv("KEEL_TEST_REPLAY") ? std::getenv("KEEL_TEST_REPLAY") : file.c_str());
    const auto crash = [this] {
        if (file != std::getenv("KEEL_TEST_REPLAY")) std::filesystem::remove(folder.path());
        App app = app_with({"--headless", "--record", std::getenv("KEEL_TEST_REPLAY")});
        app.run([&](float) {
            if (app.ticks() == 7) std::_Exit(9);
        });
    };
    EXPECT_EXIT(crash(), ::testing::ExitedWithCode(9), "");
    EXPECT_EQ(replayed_ticks(), 8);
}

TEST_F(Replay, AFailedStartSparesAnEarlierRecordingAndALaterErrorIsRecorded) {
    const auto fail_in_tick = [&](int64_t tick) {
        App app = app_with({"--headless", "--record", file});
        EXPECT_ERROR(app.run([&](float) { app.ticks() == tick ? throw Error("broken") : 0; }), "broken");
    };
    const std::terminate_handler handler = std::get_terminate();
    fail_in_tick(4);
    EXPECT_EQ(replayed_ticks(), 5);
    fail_in_tick(0);
    EXPECT_ERROR(app_with({"--record", file}), "no display");
    EXPECT_ERROR(app_with({"--headless", "--record", file, "--replay", file}), "run.replay: cannot be recorded over");
    EXPECT_ERROR(app_with({"--headless", "--record", file, "--replay", "none.replay"}), "none.replay: no such file");
    EXPECT_EQ(replayed_ticks(), 5);
    std::set_terminate(handler);
}

} // namespace
} // namespace keel::test
