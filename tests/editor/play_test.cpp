#include <keel/editor/editor.hpp>

#include <keel/core/error.hpp>
#include <keel/core/files.hpp>
#include <keel/gameplay/components.hpp>
#include <keel/level/level_file.hpp>
#include <keel/scene/sculpting.hpp>

#include "app/app_fixture.hpp"

namespace keel::test {
namespace {

struct Digger : Behaviour {
    float speed = 1;
    Node ground;
    int ticks_left = 3;

    void describe(Fields& fields) {
        fields("speed", speed);
        fields("ground", ground);
    }
    void update(Node self, float dt) {
        self.advance(speed * dt);
        dab(ground, {.tool = BrushTool::Lower, .radius = 2}, {0, 0, 0});
        self.scene().add("rubble");
        if (--ticks_left == 0) App::of(self).quit();
    }
};

class Playing : public AppTest {
protected:
    Playing() {
        declare<Digger>(app.scene(), "digger");
        const Node ground = app.scene().add(Terrain({9, 9}, std::vector<float>(81))).set_name("ground");
        app.scene().add("mole").attach(Digger{.speed = 60, .ground = ground});
    }

    std::vector<uint8_t> bytes_of(const Scene& scene) const {
        save_level(scene, folder / "check.json");
        return read_file(folder / "check.json");
    }

    ScratchFolder folder;
    App app = app_with({"--headless", "--size", "320x200"});
};

TEST_F(Playing, NothingRunsUntilPlay) {
    const Editor editor(app, folder / "new.json");
    app.run([](float) { FAIL(); });
    EXPECT_EQ(app.ticks(), 0);
    EXPECT_TRUE(editor.level().find("mole"));
    EXPECT_THROW(Editor(app, folder / "other.json"), Error);
}

TEST_F(Playing, TheGamesBehavioursRunOnACopyAndQuitReturnsToTheLevelAsItWas) {
    Node mole;
    Editor editor(app, folder / "new.json", {.on_play = [&](Scene& scene) { mole = *scene.find("mole"); }});
    const std::vector<uint8_t> before = bytes_of(editor.level());
    for (int round = 0; round < 2; ++round) {
        std::vector<vec2> seen;
        editor.play();
        app.run([&](float) { seen.emplace_back(mole.world_position().z, *app.scene().ground_height(0, 0)); });
        ASSERT_EQ(seen.size(), 3U);
        EXPECT_EQ(seen[0], vec2(0));
        EXPECT_NEAR(seen[2].x, -2, 1e-4);
        EXPECT_NEAR(seen[2].y, -2, 1e-4);
        EXPECT_FALSE(editor.is_playing());
        EXPECT_EQ(app.scene().top_nodes(), std::vector<Node>{app.camera()});
        EXPECT_EQ(bytes_of(editor.level()), before);
    }
}

TEST_F(Playing, AnErrorInTheGameEndsOnlyTheGame) {
    Editor editor(app, folder / "new.json");
    editor.play();
    EXPECT_EQ(app.run([](float) { Node().advance(1); }), 0);
    EXPECT_FALSE(editor.is_playing());
    EXPECT_TRUE(editor.level().find("mole"));
}

TEST_F(Playing, TheLevelsOwnCameraIsUsedAndTheAppsComesBack) {
    Camera(app.scene().add("eye"));
    const Camera own = app.camera();
    Editor editor(app, folder / "new.json");
    editor.play();
    app.run([&](float) { EXPECT_EQ(app.camera().name(), "eye"); });
    EXPECT_EQ(app.ticks(), 3);
    EXPECT_EQ(app.camera(), own);
}

} // namespace
} // namespace keel::test
