#include <keel/scene/scene.hpp>

#include <gmock/gmock.h>

#include "support/errors.hpp"

namespace keel::test {
namespace {

TEST(Find, AtNamesWhatIsMissing) {
    Scene scene;
    const Node ship = scene.add("ship");
    const Node gun = ship.add("gun");
    EXPECT_EQ(scene.at("ship/gun"), gun);
    EXPECT_EQ(ship.at("gun"), gun);
    EXPECT_ERROR(scene.at("Ship"), "Scene::at: there is no node called \"Ship\"");
    EXPECT_ERROR(ship.at("{}"), "no node called \"{}\" under \"ship\"");
}

TEST(Find, ByNameAtAnyDepthAndByPath) {
    Scene scene;
    const Node first_gun = scene.add("ship").add("turret").add("gun");
    const Node fort = scene.add("fort");
    const Node second_gun = fort.add("turret").add("gun");
    EXPECT_EQ(scene.find("gun"), first_gun);
    EXPECT_EQ(scene.find("fort/turret/gun"), second_gun);
    EXPECT_EQ(fort.find("gun"), second_gun);
    EXPECT_EQ(fort.find("turret/gun"), second_gun);
    for (const char* missing : {"fort", "fort/turret", "ship", "", "/", "gun/", "turret//gun"}) {
        EXPECT_EQ(fort.find(missing), std::nullopt) << missing;
    }
    EXPECT_EQ(scene.find("fort/gun"), std::nullopt);
    EXPECT_THAT(scene.find_all("gun"), ::testing::ElementsAre(first_gun, second_gun));
}

TEST(Find, FollowsRenamingAndDestruction) {
    Scene scene;
    const Node node = scene.add("old").set_name("new");
    EXPECT_EQ(scene.find("old"), std::nullopt);
    EXPECT_EQ(scene.find("new"), node);
    node.destroy();
    EXPECT_EQ(scene.add().name(), "");
    EXPECT_EQ(scene.find("new"), std::nullopt);
}

TEST(Find, TakesAnyTextAsAName) {
    Scene scene;
    for (const char* name : {"port/starboard", "%s ## \"x\" {}", "거북선"}) {
        const Node node = scene.add(name);
        EXPECT_EQ(scene.find(name), node);
        EXPECT_EQ(node.name(), name);
    }
}

TEST(Find, ByTag) {
    Scene scene;
    const Node a = scene.add().add_tag("enemy").add_tag("flying").add_tag("enemy");
    const Node b = scene.add().add_tag("enemy");
    EXPECT_THAT(scene.tagged("enemy"), ::testing::ElementsAre(a, b));
    EXPECT_THAT(a.tags(), ::testing::ElementsAre("enemy", "flying"));
    a.remove_tag("enemy").remove_tag("absent");
    EXPECT_FALSE(a.has_tag("enemy"));
    EXPECT_TRUE(a.has_tag("flying"));
    EXPECT_THAT(scene.tagged("enemy"), ::testing::ElementsAre(b));
}

// Scanning either the nodes of one name or the children of one node would take minutes.
TEST(Find, StaysQuickWhenNamesRepeat) {
    Scene scene;
    const Node fleet = scene.add("fleet");
    std::vector<Node> guns;
    guns.reserve(50'000);
    for (int i = 0; i < 50'000; ++i) guns.push_back(fleet.add(std::to_string(i)).add("turret").add("gun"));
    for (int i = 0; i < 50'000; ++i) {
        ASSERT_EQ(scene.find("fleet/" + std::to_string(i) + "/turret/gun"), guns[i]);
        ASSERT_EQ(guns[i].parent().parent().find("gun"), guns[i]);
    }
}

} // namespace
} // namespace keel::test
