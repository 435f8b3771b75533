#include "app_fixture.hpp"

#include "support/near.hpp"

#include <fmt/core.h>

#include <ctime>

namespace keel::test {
namespace {

constexpr double patience_seconds = 20;

class InAWindow : public AppTest {
protected:
    /// Runs an xdotool command in which %1 is the App's window.
    void drive(const std::string& command) const { display.xdotool("search --name '^Under test$' " + command); }

    /// Runs the App until a tick in which `done` holds.
    void run_until(const std::function<bool()>& done, const std::function<void(float)>& draw = {}) {
        const double deadline = app.time() + patience_seconds;
        const auto update = [&](float) {
            if (done()) app.quit(0);
            if (app.time() > deadline) app.quit(1);
        };
        ASSERT_EQ(app.run(update, draw), 0) << "it never happened";
    }

    void run_frames(int64_t count) {
        const int64_t last = app.frame_stats().frames_drawn + count;
        run_until([&] { return app.frame_stats().frames_drawn >= last; });
    }

    void resize(ivec2 size) {
        drive(fmt::format("windowsize %1 {} {}", size.x, size.y));
        run_until([&] { return app.view().size() == size; });
        run_frames(2);
    }

    VirtualDisplay display;
    App app = app_with({"--size", "800x640"}, {.title = "Under test"});
};

TEST_F(InAWindow, ASquareStaysSquareAndSurvivesAnyResize) {
    add_cube(app);
    run_frames(1);
    const Image before = app.screenshot();
    ASSERT_EQ(before.size(), ivec2(800, 640));
    const ivec2 square = cube_patch(before).size();
    EXPECT_NEAR(square.x, 640 / (2 * 4.5 * tan(30_deg)), 1.5);
    EXPECT_EQ(square.x, square.y);

    resize({1600, 640});
    EXPECT_EQ(cube_patch(app.screenshot()).size(), square);

    for (const ivec2 size : {ivec2(1280, 1), ivec2(1, 720), ivec2(800, 640)}) {
        resize(size);
        EXPECT_TRUE(is_finite(app.mouse_ray().direction));
    }
    EXPECT_TRUE(app.screenshot() == before);
}

// X has no window of 0 x 0: an unmapped one is its form of having nothing to draw on.
TEST_F(InAWindow, MinimisedItTicksWithoutDrawingOrSpinning) {
    add_cube(app);
    run_frames(1);
    const Image before = app.screenshot();
    drive("windowunmap --sync %1");

    const int64_t frames = app.frame_stats().frames_drawn;
    const double end = app.time() + 0.5;
    const std::clock_t start = std::clock();
    run_until([&] { return app.time() >= end; });
    EXPECT_LT(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC, 0.1) << "seconds of processor time";
    EXPECT_EQ(app.frame_stats().frames_drawn, frames);

    drive("windowmap --sync %1");
    run_frames(2);
    EXPECT_TRUE(app.screenshot() == before);
}

TEST_F(InAWindow, KeysAndTheMouseArrive) {
    const Input& input = app.input();
    run_frames(1);
    drive("windowfocus --sync %1 mousemove --window %1 100 50");
    run_until([&] { return input.mouse_position() == vec2(100, 50); });

    // X's key repeat is a release and a press at the same moment, so real taps must be further apart.
    display.xdotool("key --delay 30 a a a keydown w");
    int taps = 0;
    run_until([&] {
        taps += input.pressed(Key::A);
        return input.held(Key::W);
    });
    EXPECT_EQ(taps, 3);
    display.xdotool("keyup w");
    run_until([&] { return input.released(Key::W); });

    drive("mousemove --window %1 400 320");
    display.xdotool("click 3");
    run_until([&] { return input.pressed(MouseButton::Right); });
    EXPECT_TRUE(is_near(app.mouse_ray().direction, vec3(0, 0, -1)));

    display.xdotool("click 4");
    run_until([&] { return input.wheel() == vec2(0, 1); });
}

TEST_F(InAWindow, FramesAreDrawnBetweenTicksAndTicksKeepToTheClock) {
    app.set_title("Renamed");
    run_frames(1);
    display.xdotool("search --name '^Renamed$' windowsize %1 64 64");

    const auto start = std::chrono::steady_clock::now();
    float metres = 0;
    int frames_between = 0;
    const auto update = [&] {
        app.camera().set_local_position({++metres, 0, 0});
        EXPECT_EQ(app.view().eye().x, metres) << "a tick sees no blending";
        return metres > 15 && frames_between > 0;
    };
    run_until(update, [&](float blend) {
        EXPECT_NEAR(app.view().eye().x, metres - 1 + blend, 1e-3f);
        frames_between += blend > 0 && blend < 1;
    });
    EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::milliseconds(250));
}

class WindowRun : public AppTest {
protected:
    VirtualDisplay display;
};

TEST_F(WindowRun, StopsAfterItsFramesAndSavesWhatAHeadlessRunDraws) {
    const ScratchFolder folder;
    App app = app_with({"--size", "160x120", "--frames", "3", "--screenshot", (folder / "a.png").string()},
                       {.without_display = HeadlessRun{}});
    add_cube(app);
    EXPECT_EQ(app.run(), 0);
    EXPECT_FALSE(app.is_headless());

    App headless = app_with({"--size", "160x120", "--headless"});
    add_cube(headless);
    EXPECT_TRUE(load_image(folder / "a.png") == headless.screenshot());
}

} // namespace
} // namespace keel::test
