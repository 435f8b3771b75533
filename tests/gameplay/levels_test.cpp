#include <keel/gameplay/behaviours.hpp>
#include <keel/gameplay/levels.hpp>

#include "support/errors.hpp"

namespace keel::test {
namespace {

TEST(Levels, SwitchOnlyWhenAppliedAndKeepWhatIsPersistent) {
    Scene scene;
    Levels levels;
    levels.add("harbour", [](Scene& level) {
        level.environment().fog_distance = 9;
        level.add("pier").set_local_position({3, 0, 0}).add("player").attach(Persistent());
        level.find("player")->add("lamp").attach(Persistent());
    });
    levels.add("sea", [](Scene& level) { level.add("wave"); });
    EXPECT_ERROR(levels.switch_to("moon"), "no level called \"moon\"");
    EXPECT_FALSE(levels.apply(scene));

    levels.switch_to("harbour");
    EXPECT_TRUE(levels.apply(scene));
    levels.switch_to("sea");
    EXPECT_EQ(levels.current(), "harbour");
    EXPECT_TRUE(scene.find("pier"));

    levels.apply(scene);
    EXPECT_EQ(levels.current(), "sea");
    EXPECT_EQ(scene.find("player/lamp")->world_position(), vec3(3, 0, 0));
    EXPECT_EQ(scene.node_count(), 3u);
    EXPECT_EQ(scene.environment().fog_distance, 0);
}

TEST(Levels, NothingOfTheOldLevelsLastActsReachesTheNew) {
    struct Player : Behaviour {
        Levels* levels;

        void destroy(Node self) const {
            self.scene().add("explosion");
            levels->switch_to("defeat");
        }
    };
    Scene scene;
    Levels levels;
    for (const char* name : {"victory", "defeat"}) levels.add(name, [](Scene&) {});
    scene.add().attach(Player{.levels = &levels});
    update_behaviours(scene, 0);

    levels.switch_to("victory");
    levels.apply(scene);
    EXPECT_FALSE(levels.apply(scene));
    EXPECT_EQ(levels.current(), "victory");
    EXPECT_EQ(scene.node_count(), 0u);
}

} // namespace
} // namespace keel::test
