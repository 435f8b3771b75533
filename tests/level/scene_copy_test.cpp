#include "level/scene_copy.hpp"

#include <keel/gameplay/camera.hpp>
#include <keel/scene/animator.hpp>
#include <keel/terrain/terrain.hpp>

#include "gameplay/fields/component_types.hpp"
#include "scene/scene_data.hpp"
#include "support/animated_models.hpp"
#include "support/errors.hpp"

namespace keel {
namespace {

struct CopiedChaser : Behaviour {
    Node prey;
    int unsaved = 0;
    void describe(Fields& fields) { fields("prey", prey); }
};
struct CopiedIdler : Behaviour {};
struct UncopyableValue {
    std::unique_ptr<int> number;
};

std::string initials_of_behaviours(Scene& scene) {
    std::string order;
    scene.data().attachments.each_behaviour([&](Slot slot, auto&) { order += scene.data().handle(slot).name(); });
    return order;
}

TEST(SceneCopy, ALevelsReferencesLeadToTheCopies) {
    Scene from;
    declare<CopiedChaser>(from, "Chaser");
    const Node hunter = from.add("hunter");
    const Node prey = from.add("prey");
    const Node gone = from.add("trash");
    gone.attach(Transient());
    hunter.attach(CopiedChaser{.prey = prey, .unsaved = 7});
    prey.attach(CopiedChaser{.prey = gone.add("deleted")});
    prey.attach(UnknownBehaviours{{{"Other", Value{Value::List{Value{hunter}}}}}});
    Camera(from.add("camera")).follow(prey);
    const Node shell = from.prototypes().add("shell");
    shell.attach(CopiedChaser{.prey = shell.add("tip")});
    from.environment().exposure = 2;

    Scene to;
    const Node old_shell = to.prototypes().add("shell");
    const std::vector<Node> tops = copy_level(from, to);
    ASSERT_EQ(tops.size(), 3);
    EXPECT_EQ(to.node_count(), 3);
    EXPECT_EQ(tops[0].get<CopiedChaser>().prey, tops[1]);
    EXPECT_EQ(tops[0].get<CopiedChaser>().unsaved, 0);
    EXPECT_EQ(tops[1].get<CopiedChaser>().prey, Node());
    EXPECT_TRUE(tops[1].get<UnknownBehaviours>().by_name[0].value == Value{Value::List{Value{tops[0]}}});
    EXPECT_EQ(Camera(tops[2]).rig().subject, tops[1]);
    EXPECT_FALSE(old_shell);
    EXPECT_EQ(to.prototypes().find("shell")->get<CopiedChaser>().prey, to.prototypes().find("tip"));
    EXPECT_EQ(to.environment().exposure, 2);
}

TEST(SceneCopy, ALevelKeepsItsOrders) {
    Scene from;
    declare<CopiedChaser>(from, "Chaser");
    declare<CopiedIdler>(from, "Idler");
    const Node a = from.add("a");
    const Node b = from.add("b");
    const Node c = from.add("c");
    a.set_parent(c);
    b.attach(CopiedIdler());
    a.attach(CopiedChaser());
    c.attach(CopiedIdler());
    for (const Node node : {a, c, b}) node.add_tag("lit").attach(PointLight());

    Scene to;
    copy_level(from, to);
    EXPECT_EQ(initials_of_behaviours(to), "bac");
    std::string lights;
    to.each<PointLight>([&](Node node, const PointLight&) { lights += node.name(); });
    EXPECT_EQ(lights, "acb");
    EXPECT_EQ(to.tagged("lit"), (std::vector{*to.find("c/a"), *to.find("c"), *to.find("b")}));
    EXPECT_LT(SceneData::slot_of(*to.find("a")), SceneData::slot_of(*to.find("b")));
}

TEST(SceneCopy, TerrainsAndAnimationAreTheCopysOwn) {
    Scene from;
    const Node ground = from.add(Terrain({2, 2}, std::vector<float>(4, 1)));
    const Node post = from.add(test::jointed_post()).play("Leave");
    Scene to;
    const std::vector<Node> tops = copy_level(from, to);
    advance_animations(to, 0.5f);
    EXPECT_NE(tops[0].get<Terrain>().heightfield(), ground.get<Terrain>().heightfield());
    EXPECT_NEAR(tops[1].world_bounds().center().x, 25, 1e-3);
    EXPECT_NEAR(post.world_bounds().center().x, 0, 1e-3);
}

TEST(SceneCopy, DuplicatesReferToEachOtherAndToWhatWasNotCopied) {
    Scene scene;
    declare<CopiedChaser>(scene, "Chaser");
    const Node one = scene.add("one");
    const Node other = scene.add("other");
    const Node outside = scene.add("outside");
    one.attach(CopiedChaser{.prey = other, .unsaved = 7});
    other.attach(CopiedChaser{.prey = outside});

    const std::vector<Node> copies = copy_subtrees(std::array{one, other}, scene, std::array{Node(), outside});
    EXPECT_EQ(copies[0].get<CopiedChaser>().prey, copies[1]);
    EXPECT_EQ(copies[0].get<CopiedChaser>().unsaved, 7);
    EXPECT_EQ(copies[1].get<CopiedChaser>().prey, outside);
    EXPECT_EQ(copies[1].parent(), outside);

    Scene elsewhere;
    const Node far = copy_subtrees(std::array{other}, elsewhere, std::array{Node()}).front();
    EXPECT_EQ(far.get<CopiedChaser>().prey, Node());
}

TEST(SceneCopy, AFailureLeavesNothingBehind) {
    Scene from;
    from.add("fine").add("odd").attach(UncopyableValue());
    Scene to;
    EXPECT_ERROR(copy_level(from, to), "\"odd\" cannot be copied");
    EXPECT_EQ(to.node_count(), 0);
    declare_unsaved<UncopyableValue>(from);
    EXPECT_FALSE(copy_level(from, to).front().find("odd")->try_get<UncopyableValue>());
}

TEST(SceneCopy, ADeepChainNeedsNoStack) {
    constexpr size_t depth = 50'000;
    Scene from;
    Node last = from.add();
    while (from.node_count() < depth) last = last.add();
    Scene to;
    copy_level(from, to);
    EXPECT_EQ(to.node_count(), depth);
}

} // namespace
} // namespace keel
