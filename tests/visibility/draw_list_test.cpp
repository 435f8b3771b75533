#include <keel/assets/primitives.hpp>
#include <keel/scene/scene.hpp>
#include <keel/visibility/draw_list.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"

#include <set>

namespace keel::test {
namespace {

DrawList list_of(const Scene& scene, const CullOptions& options = {}) {
    DrawList list;
    build_draw_list(scene, View::looking_at({0, 0, 10}, {0, 0, 0}, {100, 100}), list, options);
    return list;
}

TEST(DrawList, CountsWhatItCulls) {
    Scene scene;
    scene.add(box());
    scene.add(box()).set_local_position({0, 0, 20});
    scene.add(box()).set_visible(false);
    scene.add("no mesh");
    const CullStats stats = list_of(scene).stats;
    EXPECT_EQ(stats.objects, 2u);
    EXPECT_EQ(stats.frustum_culled, 1u);
    EXPECT_EQ(stats.drawn, 1u);
    EXPECT_EQ(list_of(scene, {.culling = false}).stats.drawn, 2u);
}

TEST(DrawList, JudgesAMeshFarFromItsOriginByWhereItIs) {
    Scene scene;
    const Node node = scene.add(triangle({500, 0, 0}, {501, 0, 0}, {500, 1, 0}));
    EXPECT_EQ(list_of(scene).stats.drawn, 0u);
    node.set_local_position({-500, 0, 0});
    EXPECT_EQ(list_of(scene).stats.drawn, 1u);
}

TEST(DrawList, EqualMeshesAndMaterialsShareALook) {
    Scene scene;
    for (int i = 0; i < 10; ++i) scene.add(box(), {.color = {1, static_cast<float>(i % 2), 0}});
    const DrawList list = list_of(scene);
    std::set<uint32_t> looks;
    for (const Instance& instance : list.instance_runs.at(0)) looks.insert(instance.look);
    EXPECT_EQ(looks.size(), 2u);
}

TEST(DrawList, LightsTurnWithTheirNodesAndAnUnlitSceneGetsOne) {
    Scene scene;
    EXPECT_EQ(list_of(scene).lights.size(), 1u);
    const Node sun = scene.add(DirectionalLight{.direction = {0, 0, -5}}).turn(90_deg);
    EXPECT_TRUE(is_near(list_of(scene).lights.at(0).direction, {-1, 0, 0}));
    sun.set_visible(false);
    EXPECT_TRUE(list_of(scene).lights.empty());
    sun.get<DirectionalLight>().direction = vec3(0);
    EXPECT_ERROR(list_of(scene), "the direction is zero");
}

TEST(DrawList, DecalsRideOnTheirNodes) {
    Scene scene;
    scene.add().set_local_position({1, 2, 3}).turn(30_deg).add(Decal{.rotation = 15_deg});
    scene.add(Decal{.half_size = 0});
    const DrawList list = list_of(scene);
    ASSERT_EQ(list.decals.size(), 1u);
    EXPECT_EQ(list.decals[0].position, vec3(1, 2, 3));
    EXPECT_NEAR(list.decals[0].decal.rotation.degrees(), 45, 1e-3f);
}

} // namespace
} // namespace keel::test
