#include <keel/scene/owners.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"
#include "support/random_scene.hpp"

namespace keel {
namespace {

using test::is_near;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

TEST(Sweep, MeetsFacesEdgesAndCorners) {
    Scene scene;
    const Node crate = scene.add(box()).set_local_scale({2, -2, 2});
    const auto face = scene.sweep({{0, 0, 10}, 1}, {0, 0, -1e6f});
    EXPECT_EQ(face.value().node, crate);
    EXPECT_FLOAT_EQ(face->distance, 8);
    EXPECT_TRUE(is_near(face->normal, {0, 0, 1}));

    const auto edge = scene.sweep({{1.6f, 0, 10}, 1}, {0, 0, -20});
    EXPECT_FLOAT_EQ(edge.value().distance, 8.2f);
    EXPECT_TRUE(is_near(edge->normal, {0.6f, 0, 0.8f}));

    const auto corner = scene.sweep({{3, 3, 10}, 3}, {0, 0, -20});
    EXPECT_FLOAT_EQ(corner.value().distance, 8);
    EXPECT_TRUE(is_near(corner->point, {1, 1, 1}));

    EXPECT_FALSE(scene.sweep({{2.01f, 0, 10}, 1}, {0, 0, -20}));
    EXPECT_FALSE(scene.sweep({{0, 0, 10}, 1}, {0, 0, -7.9f}));
}

TEST(Sweep, APointDoesNotSlipThroughASeam) {
    Scene scene;
    scene.add(quad({2, 2}));
    for (const float side : {-1.0f, 1.0f}) {
        const auto hit = scene.sweep({{0, 0, 5 * side}, 0}, {0, 0, -10 * side});
        EXPECT_FLOAT_EQ(hit.value().distance, 5);
        EXPECT_TRUE(is_near(hit->normal, {0, 0, side}));
    }
}

TEST(Sweep, LeavesOrRunsAlongWhatItStartsInButGoesNoDeeper) {
    Scene scene;
    for (int tile = 0; tile < 10; ++tile) scene.add(box()).move({tile, -0.5f, 0});
    const Node wall = scene.add(box({1, 4, 4})).move({8, 0, 0});
    for (const float height : {0.5f, 0.4999f, 0.2f}) {
        const Sphere ball{{0.4f, height, 0}, 0.5f};
        EXPECT_FALSE(scene.sweep(ball, {1, 1, 0}));
        EXPECT_FALSE(scene.sweep(ball, {0, 0, 0}));
        EXPECT_EQ(scene.sweep(ball, {1, -0.1f, 0}).value().distance, 0);
        const auto along = scene.sweep(ball, {20, 0, 0});
        EXPECT_EQ(along.value().node, wall);
        EXPECT_FLOAT_EQ(along->distance, 6.6f);
    }
}

TEST(Overlap, CountsTheInsideOfASolidButNotOfARoomOrAShell) {
    Scene scene;
    const Node crate = scene.add(box()).set_local_scale({-10, 10, 12});
    scene.add(test::turned_inside_out(box(vec3(20))));
    MeshData lidless = *box(vec3(30)).data();
    lidless.indices.resize(30);
    scene.add(Mesh(lidless));
    EXPECT_THAT(scene.overlap(Sphere{{0, 0, 0}, 1}), ElementsAre(crate));
    EXPECT_THAT(scene.overlap(Box{{1, 1, 1}, {2, 2, 2}}), ElementsAre(crate));
    EXPECT_THAT(scene.overlap(ViewCone{.range = 1}), ElementsAre(crate));
    EXPECT_THAT(scene.overlap(Sphere{{7, 0, 0}, 1}), IsEmpty());
    EXPECT_THAT(scene.overlap(Box()), IsEmpty());
}

TEST(Overlap, AConeMayBeANeedleOrGoAllRound) {
    Scene scene;
    const Node ahead = scene.add(box()).move({0.1f, 0.2f, -500});
    const Node beside = scene.add(box()).move({5, 0, 2});
    const Node behind = scene.add(box()).move({0, 0, 5});
    EXPECT_THAT(scene.overlap(ViewCone{.width = 0_deg}), ElementsAre(ahead));
    EXPECT_THAT(scene.overlap(ViewCone{.width = 270_deg, .range = 100}), ElementsAre(beside));
    EXPECT_THAT(scene.overlap(ViewCone{.width = 360_deg}), ElementsAre(ahead, beside, behind));
}

TEST(Nearest, GoesBySurfaceAndBreaksTiesByAge) {
    Scene scene;
    std::vector<Node> twins(30);
    for (Node& twin : twins) twin = scene.add(box()).move({3.5f, 0, 0});
    const Node wall = scene.add(box({1, 100, 100})).move({-2.5f, 0, 40});
    const std::vector<Hit> hits = scene.nearest({0, 0, 0}, 100);
    ASSERT_EQ(hits.size(), 31u);
    EXPECT_EQ(hits[0].node, wall);
    EXPECT_TRUE(is_near(hits[0].point, {-2, 0, 0}));
    EXPECT_TRUE(is_near(hits[0].normal, {1, 0, 0}));
    for (size_t place = 0; place < twins.size(); ++place) EXPECT_EQ(hits[place + 1].node, twins[place]);
    EXPECT_EQ(scene.sweep({{0, 0, 0}, 1}, {9, 0, 0}).value().node, twins[0]);
    EXPECT_EQ(scene.nearest({0, 0, 0}, 100, {.max_distance = 2}).size(), 1u);
    EXPECT_THAT(scene.nearest({0, 0, 0}, 0), IsEmpty());
}

TEST(ShapeQueries, GiveANodeWithAMeshAndATerrainOnce) {
    Scene scene;
    const Node both = scene.add(Terrain({2, 2}, std::array{0.0f, 0.0f, 0.0f, 0.0f})).set_mesh(box());
    EXPECT_THAT(scene.overlap(Sphere{{0, 0, 0}, 5}), ElementsAre(both));
    EXPECT_EQ(scene.nearest({0, 2, 0}, 5).size(), 1u);
}

TEST(ShapeQueries, FindAMeshOrATerrainThatIsScaledFlatOrNearlySo) {
    for (const float thickness : {0.0f, 1e-30f, 1e-7f, 1e-3f}) {
        for (const bool is_ground : {false, true}) {
            Scene scene;
            const Node flattener = scene.add().set_local_scale({1, thickness, 1}).rotate({1, 2, 3}, 40_deg);
            const Node sheet =
                is_ground ? flattener.add(Terrain({9, 9}, std::vector(81, 0.0f), vec2(1))) : flattener.add(sphere(4));
            sheet.rotate({1, 0, 1}, 20_deg);
            const vec3 above = flattener.to_world({1, 0, -2}) + flattener.local_rotation() * vec3(0, 0.5f, 0);
            EXPECT_EQ(scene.overlap(Sphere{above, 0.51f}), std::vector{sheet});
            EXPECT_TRUE(scene.overlap(Sphere{above, 0.49f}).empty());
            EXPECT_NEAR(scene.nearest(above, 1).at(0).distance, 0.5f, 0.01f);
        }
    }
}

TEST(ShapeQueries, RefuseBadArguments) {
    const Scene scene;
    const float nan = std::numeric_limits<float>::quiet_NaN();
    EXPECT_ERROR(scene.sweep({{0, 0, 0}, -1}, {1, 0, 0}), "Scene::sweep: the radius must be finite and 0 or more");
    EXPECT_ERROR(scene.sweep({}, {nan, 0, 0}), "Scene::sweep: the motion is NaN or infinite");
    EXPECT_ERROR(scene.overlap(Box{vec3(nan), vec3(1)}), "Scene::overlap: the box is NaN or infinite");
    EXPECT_ERROR(scene.overlap(ViewCone{.direction = vec3(0)}), "the cone has no direction");
    EXPECT_ERROR(scene.overlap(ViewCone{.range = nan}), "the range must be 0 or more");
    EXPECT_ERROR(scene.nearest({}, 1, {.max_distance = -1}), "Scene::nearest: max_distance must be 0 or more");
}

TEST(Owners, LeadFromAPartToItsObject) {
    Scene scene;
    const Node ship = scene.add().add().add_tag("ship");
    ship.attach(100);
    const Node gun = ship.add().add();
    EXPECT_EQ(owner_tagged(gun, "ship"), ship);
    EXPECT_EQ(owner_with<int>(ship), ship);
    EXPECT_EQ(owner_with<float>(gun), Node());
    ship.destroy();
    EXPECT_EQ(owner_tagged(gun, "ship"), Node());
}

} // namespace
} // namespace keel
