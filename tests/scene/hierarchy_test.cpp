#include <keel/assets/model.hpp>
#include <keel/assets/primitives.hpp>
#include <keel/scene/scene.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"

namespace keel::test {
namespace {

using ::testing::ElementsAre;

TEST(Hierarchy, ChildrenKeepTheirOrder) {
    Scene scene;
    const Node parent = scene.add();
    const Node a = parent.add(), b = parent.add(), c = parent.add();
    b.destroy();
    const Node d = parent.add();
    EXPECT_THAT(parent.children(), ElementsAre(a, c, d));
    a.set_parent(parent);
    EXPECT_THAT(parent.children(), ElementsAre(c, d, a));
    EXPECT_EQ(a.parent(), parent);
    EXPECT_FALSE(parent.parent());
}

TEST(Hierarchy, AStaleHandleNeverReachesTheNodeThatTookItsPlace) {
    Scene scene;
    const Node parent = scene.add();
    const Node child = parent.add();
    parent.destroy();
    const Node newcomer = scene.add().add();
    EXPECT_FALSE(child.exists());
    EXPECT_NE(child.id(), newcomer.id());
    EXPECT_ERROR(child.set_local_position({1, 2, 3}), "Node::set_local_position: the node has been destroyed");
    EXPECT_ERROR(child.world_matrix(), "destroyed");
    EXPECT_ERROR(child.destroy(), "destroyed");
    EXPECT_ERROR(newcomer.set_parent(child), "the new parent has been destroyed");
    EXPECT_ERROR(Node().forward(), "the handle is empty");
    EXPECT_EQ(newcomer.local_position(), vec3(0));
    EXPECT_EQ(scene.node_count(), 2u);
}

TEST(Hierarchy, ACycleOrAForeignParentIsRefused) {
    Scene scene;
    Scene other;
    const Node top = scene.add();
    const Node leaf = top.add().add();
    EXPECT_ERROR(top.set_parent(leaf), "descendants");
    EXPECT_ERROR(top.set_parent(top), "itself");
    EXPECT_ERROR(top.set_parent(other.add()), "another scene");
    EXPECT_THAT(scene.top_nodes(), ElementsAre(top));
}

TEST(Hierarchy, ACloneIsWholeAndIndependent) {
    Scene scene;
    const Node ship = scene.add("ship").add_tag("friend").set_local_position({1, 0, 0});
    const Node gun = ship.add(box(), {.color = {1, 0, 0}}).set_name("gun").set_visible(false);
    gun.attach(7);

    const Node copy = ship.clone();
    const Node copied_gun = copy.find("gun").value();
    gun.get<int>() = 8;
    ship.destroy();
    EXPECT_THAT(scene.tagged("friend"), ElementsAre(copy));
    EXPECT_EQ(copied_gun.world_position(), vec3(1, 0, 0));
    EXPECT_EQ(copied_gun.material().color, (Color{1, 0, 0}));
    EXPECT_EQ(copied_gun.mesh(), box());
    EXPECT_EQ(copied_gun.get<int>(), 7);
    EXPECT_FALSE(copied_gun.is_visible());
}

TEST(Hierarchy, AModelBecomesASubtreeOrIsRefusedWhole) {
    Scene scene;
    Model model{"tank",
                {{.name = "hull", .mesh = box({2, 2, 2})},
                 {.name = "turret", .parent = 0, .transform = {{0, 3, 0}}, .mesh = box()}}};
    const Node tank = scene.add(model).set_local_position({10, 0, 0});
    EXPECT_EQ(scene.find("tank/hull/turret")->world_position(), vec3(10, 3, 0));
    EXPECT_EQ(tank.world_bounds(), (Box{{9, -1, -1}, {11, 3.5f, 1}}));

    model.nodes[1].parent = 1;
    EXPECT_ERROR(scene.add(model), "before its parent");
    EXPECT_EQ(scene.node_count(), 3u);
}

TEST(Hierarchy, AMeshIsLetGoWithItsLastNode) {
    Scene scene;
    const Mesh mesh = sphere();
    const Node first = scene.add(mesh);
    const Node second = first.clone();
    first.destroy();
    EXPECT_GT(mesh.data().use_count(), 1);
    second.set_mesh({});
    EXPECT_EQ(mesh.data().use_count(), 1);
}

// At this depth, recursion overflows the stack and anything quadratic runs past the test's time limit.
constexpr int chain_depth = 100'000;

TEST(DeepChain, IsBuiltUpdatedClonedAndDestroyed) {
    Scene scene;
    std::vector<Node> chain{scene.add("top")};
    for (int i = 1; i < chain_depth; ++i) {
        chain.push_back(scene.add("link"));
        chain.back().set_parent(chain[i - 1]);
        chain.back().set_world_position({i, 0, 0});
    }
    chain.back().set_name("tip");
    scene.begin_tick();

    chain.front().set_local_position({0, 5, 0});
    scene.begin_tick();
    EXPECT_EQ(chain.back().world_position(), vec3(chain_depth - 1, 5, 0));

    for (int i = 0; i < chain_depth; ++i) chain[i].set_world_position({0, 0, i});
    EXPECT_EQ(chain.back().world_position(), vec3(0, 0, chain_depth - 1));

    const Node copy = chain.front().clone().move({1, 0, 0}).set_visible(false);
    chain.front().destroy();
    EXPECT_EQ(copy.find("link/tip")->world_position(), vec3(1, 0, chain_depth - 1));
    EXPECT_FALSE(copy.find("tip")->is_visible());
    copy.destroy();
    EXPECT_EQ(scene.node_count(), 0u);
}

TEST(DeepChain, IsBuiltFromTheBottomUp) {
    Scene scene;
    const Node tip = scene.add();
    Node top = tip;
    for (int i = 1; i < chain_depth; ++i) {
        const Node above = scene.add().set_local_position({i, 0, 0});
        top.set_parent(above);
        top = above;
    }
    top.move({0, 1, 0});
    EXPECT_EQ(tip.world_position(), vec3(0, 1, 0));
}

TEST(DeepChain, UpdatesALeafOnEveryLink) {
    Scene scene;
    std::vector<Node> leaves;
    Node link = scene.add();
    for (int i = 0; i < chain_depth; ++i) {
        leaves.push_back(link.add());
        link = link.add().set_local_position({1, 0, 0});
    }
    scene.begin_tick();
    for (const Node leaf : leaves) leaf.set_local_position({0, 2, 0});
    scene.begin_tick();
    for (int i = 0; i < chain_depth; ++i) ASSERT_EQ(leaves[i].world_position(), vec3(i, 2, 0));
}

TEST(WideFamily, FollowsItsOneParent) {
    Scene scene;
    const Node parent = scene.add();
    std::vector<Node> grandchildren;
    grandchildren.reserve(10'000);
    for (int i = 0; i < 10'000; ++i) grandchildren.push_back(parent.add().set_local_position({i, 0, 0}).add());
    scene.begin_tick();
    parent.set_local_position({0, 3, 0});
    scene.begin_tick();
    for (int i = 0; i < 10'000; ++i) ASSERT_EQ(grandchildren[i].world_position(), vec3(i, 3, 0));
}

} // namespace
} // namespace keel::test
