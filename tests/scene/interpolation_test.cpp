#include <keel/scene/scene.hpp>

#include "support/near.hpp"

namespace keel::test {
namespace {

vec3 drawn_position(Node node, float blend) {
    return {node.drawn_matrix(blend)[3]};
}

TEST(Interpolation, BlendsFromTheLastTick) {
    Scene scene;
    const Node body = scene.add();
    scene.begin_tick();
    body.move({1, 0, 0}).move({3, 0, 0});
    EXPECT_EQ(drawn_position(body, 0), vec3(0));
    EXPECT_EQ(drawn_position(body, 0.25f), vec3(1, 0, 0));
    EXPECT_EQ(body.world_position(), vec3(4, 0, 0));
    scene.begin_tick();
    EXPECT_EQ(drawn_position(body, 0.25f), vec3(4, 0, 0));
}

TEST(Interpolation, SwingsAChildRoundItsParentTheShortWay) {
    Scene scene;
    const Node pivot = scene.add().set_local_rotation({.yaw = 315_deg});
    const Node tip = pivot.add().set_local_position({0, 0, -10});
    scene.begin_tick();
    pivot.set_local_rotation(to_rotation({.yaw = 45_deg}) * 1.5f);
    EXPECT_TRUE(is_near(drawn_position(tip, 0.5f), {0, 0, -10}));
}

TEST(Interpolation, DoesNotSmearATeleportABirthOrAChangeOfParent) {
    Scene scene;
    const Node before = scene.add(), after = scene.add(), adopted = scene.add();
    const Node far_away = scene.add().set_local_position({50, 0, 0});
    scene.begin_tick();
    before.teleport().set_local_position({100, 0, 0});
    after.set_local_position({100, 0, 0}).teleport();
    const Node born = scene.add().set_local_position({100, 0, 0});
    adopted.set_parent(far_away);
    for (const Node node : {before, after, born}) EXPECT_EQ(drawn_position(node, 0.5f), vec3(100, 0, 0));
    EXPECT_EQ(drawn_position(adopted, 0.5f), vec3(0));
}

} // namespace
} // namespace keel::test
