#include <keel/assets/primitives.hpp>
#include <keel/gameplay/behaviours.hpp>

#include "support/errors.hpp"

#include <functional>

namespace keel::test {
namespace {

using ::testing::ElementsAre;
using Diary = std::vector<std::string>;

struct Diarist : Behaviour {
    Diary* diary = nullptr;
    std::function<void(Node)> on_start{};
    std::function<void(Node)> on_update{};
    std::function<void(Node)> on_destroy{};

    void note(const char* what, Node self, const std::function<void(Node)>& action) const {
        diary->push_back(what + self.name());
        if (action) action(self);
    }
    void start(Node self) const { note("start ", self, on_start); }
    void update(Node self, float /*dt*/) const { note("update ", self, on_update); }
    void draw(Node self, float /*blend*/) const { note("draw ", self, {}); }
    void destroy(Node self) const { note("destroy ", self, on_destroy); }
};

struct Sinker : Behaviour {
    float speed = 1;

    void update(Node self, float dt) const { self.move({0, -speed * dt, 0}); }
};

class Behaviours : public ::testing::Test {
protected:
    /// What was written during one tick, and since the last.
    Diary tick() {
        update_behaviours(scene, 0.5f);
        return std::exchange(diary, {});
    }

    Diary diary;
    Scene scene;
};

TEST_F(Behaviours, RunTheirHooksInTheOrderAttached) {
    const Node a = scene.add("a"), b = scene.add("b");
    b.attach(Diarist{.diary = &diary});
    a.attach(Sinker{.speed = 4});
    a.attach(Diarist{.diary = &diary, .on_start = [](Node self) { EXPECT_EQ(self.world_position().y, -2); }});
    draw_behaviours(scene, 1);
    EXPECT_THAT(tick(), ElementsAre("start b", "update b", "start a", "update a"));

    b.set_visible(false);
    draw_behaviours(scene, 1);
    a.destroy();
    EXPECT_THAT(tick(), ElementsAre("draw a", "destroy a", "update b"));
    b.attach(Diarist{.diary = &diary});
    EXPECT_THAT(tick(), ElementsAre("destroy b", "start b", "update b"));
    b.detach<Diarist>();
    EXPECT_THAT(tick(), ElementsAre("destroy b"));
}

TEST_F(Behaviours, MaySpawnAndDestroyWhileUpdating) {
    scene.add("parent").attach(Diarist{.diary = &diary, .on_update = [this](Node self) {
                                           scene.add("child").attach(Diarist{.diary = &diary});
                                           scene.find("victim")->destroy();
                                           self.destroy();
                                       }});
    scene.add("victim").attach(Diarist{.diary = &diary});
    scene.add("stillborn").attach(Diarist{.diary = &diary, .on_start = [](Node self) { self.destroy(); }});
    EXPECT_THAT(tick(),
                ElementsAre("start parent", "update parent", "destroy parent", "start stillborn", "destroy stillborn"));
    EXPECT_THAT(tick(), ElementsAre("start child", "update child"));
}

TEST_F(Behaviours, ADestroyHookMayRescueOrDestroyAnything) {
    const Node ship = scene.add("ship");
    const Node sailor = ship.add("sailor"), magazine = ship.add("magazine"), gun = magazine.add("gun");
    magazine.attach(Diarist{.diary = &diary, .on_destroy = [&](Node) { ship.destroy(); }});
    ship.attach(Diarist{.diary = &diary, .on_destroy = [&](Node) { sailor.set_parent({}); }});
    sailor.attach(Diarist{.diary = &diary});
    gun.attach(Diarist{.diary = &diary});
    tick();
    magazine.destroy();
    EXPECT_THAT(tick(), ElementsAre("destroy magazine", "destroy ship", "destroy gun", "update sailor"));
    EXPECT_EQ(scene.node_count(), 1u);
}

TEST_F(Behaviours, PrototypesDoNotRunButTheirCopiesDo) {
    const Node orc = scene.prototypes().add("orc").add_tag("enemy");
    orc.add(box()).set_name("club").attach(Diarist{.diary = &diary});
    EXPECT_TRUE(tick().empty());
    EXPECT_TRUE(scene.tagged("enemy").empty());

    const Node spawned = scene.add().set_local_position({5, 0, 0}).spawn("orc");
    EXPECT_THAT(tick(), ElementsAre("start club", "update club"));
    EXPECT_THAT(scene.tagged("enemy"), ElementsAre(spawned));
    EXPECT_EQ(spawned.world_bounds().center(), vec3(5, 0, 0));

    spawned.clone();
    EXPECT_THAT(tick(), ElementsAre("update club", "start club", "update club"));
    EXPECT_ERROR(scene.spawn("club"), "no prototype called \"club\"");
    EXPECT_ERROR(Scene().spawn("orc"), "no prototype");
}

} // namespace
} // namespace keel::test
