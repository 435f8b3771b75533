#include <keel/scene/scene.hpp>

#include "support/errors.hpp"

namespace keel::test {
namespace {

struct Health {
    int points = 0;
};

TEST(Attachments, HoldOneValueOfEachType) {
    Scene scene;
    const Node node = scene.add("orc");
    node.attach(Health{3});
    node.attach(std::string("grumpy"));
    node.attach(Health{5});
    EXPECT_EQ(node.get<Health>().points, 5);
    node.detach<Health>();
    EXPECT_EQ(node.try_get<Health>(), nullptr);
    EXPECT_ERROR(node.get<Health>(), "\"orc\" has no value");
    EXPECT_ERROR(node.get<Health>(), "Health attached");
    EXPECT_EQ(node.get<std::string>(), "grumpy");
}

TEST(Attachments, AVisitMayAddAndDestroy) {
    Scene scene;
    for (int i = 0; i < 6; ++i) scene.add(std::to_string(i)).attach(Health{i});
    std::vector<int> visited;
    scene.each<Health>([&](Node node, const Health& health) {
        scene.add().attach(Health{health.points + 100});
        if (const auto next = scene.find(std::to_string(health.points + 1))) next->destroy();
        node.destroy();
        visited.push_back(health.points);
    });
    scene.each<Health>([&](Node, const Health& health) { visited.push_back(health.points); });
    EXPECT_THAT(visited, ::testing::ElementsAre(0, 2, 4, 100, 102, 104));
}

TEST(Attachments, ADestructorMayUseTheScene) {
    struct DestroyNode {
        void operator()(Node* node) const {
            if (node->exists()) node->destroy();
        }
    };
    Node shadow;
    Node second_shadow;
    Scene scene;
    shadow = scene.add();
    second_shadow = scene.add();
    const Node owner = scene.add();
    owner.add().attach(std::unique_ptr<Node, DestroyNode>(&shadow));
    scene.add().attach(std::unique_ptr<Node, DestroyNode>(&second_shadow));

    EXPECT_ERROR(owner.clone(), "cannot be copied");
    EXPECT_EQ(scene.node_count(), 5u);
    owner.destroy();
    EXPECT_FALSE(shadow.exists());
    EXPECT_EQ(scene.node_count(), 2u);
}

} // namespace
} // namespace keel::test
