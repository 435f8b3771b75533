#include <keel/scene/scene.hpp>

#include "support/errors.hpp"

#include <map>
#include <random>

namespace keel {
namespace {

TEST(Layers, PassDownUntilANodeHasItsOwn) {
    Scene scene;
    const Node ship = scene.add();
    const Node turret = ship.add();
    const Node shield = ship.add().set_layer(0);
    ship.set_layer(31);
    EXPECT_EQ(turret.layer(), 31);
    EXPECT_EQ(turret.add().layer(), 31);
    EXPECT_EQ(shield.add().layer(), 0);
    turret.set_parent(Node());
    EXPECT_EQ(turret.children()[0].layer(), 0);
}

TEST(Layers, CopiesKeepTheirOwnAndFollowTheirNewParent) {
    Scene scene;
    scene.prototypes().add("ship").add("shield").set_layer(4).add("spark");
    const Node ship = scene.add().set_layer(2).spawn("ship");
    EXPECT_EQ(ship.layer(), 2);
    EXPECT_EQ(ship.find("spark")->layer(), 4);
    EXPECT_EQ(ship.clone().layer(), 2);
    EXPECT_EQ(scene.add_copy(ship).layer(), 0);
    EXPECT_EQ(scene.add_copy(ship).find("spark")->layer(), 4);
}

TEST(Layers, RefuseANumberOutOfRange) {
    Scene scene;
    const Node node = scene.add().set_layer(3);
    EXPECT_ERROR(node.set_layer(32), "Node::set_layer: the layer must be from 0 to 31, not 32");
    EXPECT_ERROR(layer_mask(-1), "layer_mask: the layer must be from 0 to 31, not -1");
    EXPECT_EQ(node.layer(), 3);
    EXPECT_EQ(layer_mask(31), 0x80000000u);
}

TEST(Layers, AreThoseOfTheNearestAncestorGivenOneAfterAnyChanges) {
    std::mt19937 random(5);
    Scene scene;
    std::vector<Node> nodes;
    std::map<uint64_t, int> given;
    const auto expected = [&](Node node) {
        while (node && !given.contains(node.id())) node = node.parent();
        return node ? given[node.id()] : 0;
    };
    for (int step = 0; step < 1500; ++step) {
        if (nodes.size() < 5) nodes.push_back(scene.add());
        const Node node = nodes[random() % nodes.size()];
        const Node other = nodes[random() % nodes.size()];
        const auto choice = random() % 8;
        if (choice < 4) nodes.push_back(node.add());
        if (choice == 4) node.set_layer(given[node.id()] = static_cast<int>(random() % 4));
        if (choice == 5) test::error_from([&] { node.set_parent(other); });
        if (choice == 6) node.set_parent(Node());
        if (choice == 7) node.destroy();
        std::erase_if(nodes, [](Node each) { return !each; });
        for (const Node each : nodes) ASSERT_EQ(each.layer(), expected(each)) << step;
    }
}

} // namespace
} // namespace keel
