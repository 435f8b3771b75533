#include "app_fixture.hpp"

#include <keel/assets/model.hpp>
#include <keel/core/files.hpp>
#include <keel/scene/emitter.hpp>
#include <keel/scene/game_clock.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"

namespace keel::test {
namespace {

class Headless : public AppTest {
protected:
    ScratchFolder folder;
    std::string picture = to_utf8(folder / "last frame.png");
};

TEST_F(Headless, TicksOnceAFrameWithoutAClockOrAGpu) {
    App app = app_with({"--headless", "--frames", "3600"}, {.tick_rate = 1});
    int updates = 0;
    const auto update = [&](float dt) {
        EXPECT_EQ(dt, 1);
        EXPECT_EQ(app.time(), updates++);
    };
    EXPECT_EQ(app.run(update, [](float) { ADD_FAILURE() << "no frame was asked for"; }), 0);
    EXPECT_EQ(updates, 3600);
    EXPECT_TRUE(app.is_headless());
    EXPECT_EQ(app.frame_stats().device, "");
}

TEST_F(Headless, TakesAnotherRunOnceItsOptionsAreRead) {
    for (const auto& [frames, ticks] : {std::pair{"", 7}, {"4", 4}}) {
        std::vector<std::string> arguments{"--headless", "--size", "8x8"};
        if (*frames != 0) arguments.insert(arguments.end(), {"--frames", frames});
        App app = app_with(arguments, {.without_display = HeadlessRun{.frames = 2, .screenshot = folder / "no.png"}});
        EXPECT_THROW(app.set_headless_run({.frames = 0}), Error);
        app.set_headless_run({.frames = 7, .draw_every = 3});
        app.run();
        EXPECT_EQ(app.ticks(), ticks);
        EXPECT_EQ(app.frame_stats().frames_drawn, ticks / 3);
        EXPECT_FALSE(std::filesystem::exists(folder / "no.png"));
    }
}

TEST_F(Headless, APauseHoldsTheWorldStillWhileTicksGoOn) {
    struct Drifter : Behaviour {
        void update(Node self, float dt) const { self.advance(dt); }
    };
    App app = app_with({"--headless", "--frames", "30"});
    const Clip rise("rise", {{.times = {0, 9}, .values = {0, 0, 0, 0, 9, 0}}});
    const Node drifter = app.scene().add(Model{.nodes = {{.name = "part"}}, .clips = {rise}}).play("rise");
    drifter.attach(Drifter());
    drifter.attach(Emitter{.rate = 60, .life = 9});
    app.camera().orbit(drifter, {.spin = 30_deg});
    const auto world = [&] {
        return std::tuple(drifter.find("part")->world_position(), app.camera().world_position(),
                          particle_count(app.scene()), app.scene().shared<GameClock>().seconds);
    };
    app.run();
    const auto before = world();
    app.set_paused(true);
    app.run();
    EXPECT_EQ(app.ticks(), 60);
    EXPECT_TRUE(world() == before);

    app.set_paused(false);
    app.run();
    EXPECT_TRUE(is_near(drifter.find("part")->world_position(), vec3(0, 1, -1), 1e-3f));
    EXPECT_DOUBLE_EQ(app.scene().shared<GameClock>().seconds, 1);
}

TEST_F(Headless, RunsLevelsBehavioursAndLoadsOnTheTick) {
    struct Cursor : Behaviour {
        void update(Node self, float /*dt*/) const { self.set_position_2d(App::of(self).mouse_2d()); }
    };
    App app = app_with({"--headless", "--frames", "1", "--size", "200x100"});
    app.camera().set_2d(10);
    app.input().move_mouse_to({200, 0});
    const Asset<int> answer = app.assets().load("answer", [](const std::filesystem::path&) { return 42; });
    app.levels().add("first", [](Scene& scene) { scene.add("cursor").attach(Cursor()); });
    app.levels().switch_to("first");
    app.run([&](float) { EXPECT_TRUE(answer.is_ready()); });
    EXPECT_TRUE(is_near(app.scene().find("cursor")->position_2d(), {10, 5}));
    EXPECT_ERROR(App::of(Scene().add()), "not in an app's scene");
}

TEST_F(Headless, RunsUntilQuitAndCanRunAgain) {
    App app = app_with({"--headless"});
    const auto update = [&](float) {
        if (app.ticks() % 100 == 99) app.quit(3);
    };
    EXPECT_EQ(app.run(update), 3);
    EXPECT_EQ(app.ticks(), 100);
    EXPECT_EQ(app.run(update), 3);
    EXPECT_EQ(app.ticks(), 200);
}

TEST_F(Headless, FedInputReachesTheNextTick) {
    App app = app_with({"--headless", "--frames", "4"});
    std::vector<int64_t> pressed_in;
    app.run([&](float) {
        if (app.ticks() == 1) app.input().tap(Key::Space);
        if (app.input().pressed(Key::Space)) pressed_in.push_back(app.ticks());
    });
    EXPECT_EQ(pressed_in, std::vector<int64_t>{2});
}

TEST_F(Headless, TheMouseStartsAtTheCentreAndItsRayFollowsIt) {
    App app = app_with({"--headless", "--size", "200x100", "--frames", "1"});
    app.camera().lens().fov = 90_deg;
    EXPECT_TRUE(is_near(app.mouse_ray().direction, vec3(0, 0, -1)));
    app.input().move_mouse_to({200, 0});
    app.run();
    EXPECT_TRUE(is_near(app.mouse_ray().direction, glm::normalize(vec3(2, 1, -1))));
}

TEST_F(Headless, CamerasMoveAfterTheUpdateOfTheSameTick) {
    App app = app_with({"--headless", "--frames", "2"}, {.tick_rate = 2});
    const Node target = app.scene().add();
    app.camera().follow(target, {.offset = {0, 0, 10}, .rate = 5});
    app.run([&](float) { target.set_local_position({app.ticks() == 0 ? 0 : 100, 0, 0}); });
    EXPECT_NEAR(app.view().eye().x, 91.79f, 0.01f);
}

TEST_F(Headless, AScreenshotAloneTakesOneFrame) {
    App app = app_with({"--headless", "--size", "64x48", "--screenshot", picture});
    add_cube(app);
    int draws = 0;
    app.run({}, [&](float) { ++draws; });
    EXPECT_EQ(app.ticks(), 1);
    EXPECT_EQ(draws, 1);
    EXPECT_EQ(load_image(picture).size(), ivec2(64, 48));
    EXPECT_EQ(app.frame_stats().triangles, 12U);
    EXPECT_NE(app.frame_stats().device, "");
    EXPECT_GT(app.frame_stats().seconds, 0);
}

TEST_F(Headless, OnlyTheLastFrameIsDrawnAndItIsTheSameEachTime) {
    const auto record = [&] {
        App app = app_with({"--headless", "--size", "200x100", "--frames", "30", "--screenshot", picture});
        const Node cube = add_cube(app).set_local_position({-3, 0, 0});
        app.run([&](float dt) { cube.move({6 * dt, 0, 0}); });
        EXPECT_EQ(app.frame_stats().frames_drawn, 1);
        return read_file(picture);
    };
    const std::vector<uint8_t> first = record();
    EXPECT_EQ(record(), first);
    const Patch patch = cube_patch(load_image(picture));
    EXPECT_EQ(patch.first + patch.last, ivec2(199, 99)) << "the cube has come to the centre";
}

TEST_F(Headless, AGameCanSayWhatToDoWithoutADisplay) {
    const AppOptions options{.size = {32, 32}, .without_display = HeadlessRun{.frames = 5, .screenshot = picture}};
    App app = app_with({}, options);
    app.run();
    EXPECT_EQ(app.ticks(), 5);
    EXPECT_TRUE(std::filesystem::remove(picture));

    App overridden = app_with({"--frames", "2", "--screenshot", to_utf8(folder / "other.png")}, options);
    overridden.run();
    EXPECT_EQ(overridden.ticks(), 2);
    EXPECT_TRUE(std::filesystem::exists(folder / "other.png"));
    EXPECT_FALSE(std::filesystem::exists(picture));
}

TEST_F(Headless, ADriverThatShowsNothingIsNotADisplay) {
    for (const char* driver : {"offscreen", "dummy"}) {
        no_display.driver.set(driver);
        EXPECT_ERROR(app_with({}), "--headless");
    }
}

TEST_F(Headless, MisuseIsAClearError) {
    EXPECT_ERROR(app_with({"--headless", "--screenshot", to_utf8(folder / "missing" / "a.png")}), "a.png: cannot be");

    App app = app_with({"--headless", "--frames", "1"});
    EXPECT_ERROR(app.run([&](float) { app.run(); }), "already running");
    Scene other;
    EXPECT_ERROR(app.set_camera(Camera(other.add())), "not a node of the app's scene");
    app.camera().destroy();
    EXPECT_ERROR(app.view(), "camera was destroyed");
    app.set_camera(Camera(app.scene().add()));
    EXPECT_EQ(app.view().eye(), vec3(0));
    EXPECT_EQ(app.run(), 0);
}

} // namespace
} // namespace keel::test
