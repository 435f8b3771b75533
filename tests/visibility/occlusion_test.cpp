#include <keel/assets/primitives.hpp>
#include <keel/core/parallel.hpp>
#include <keel/visibility/draw_list.hpp>

#include "scene/scene_data.hpp"
#include "support/random_scene.hpp"
#include "support/simd_targets.hpp"
#include "visibility/occlusion/pacing.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <thread>

namespace keel {
namespace {

std::vector<uint32_t> slots_listed(const DrawList& list) {
    std::vector<uint32_t> slots;
    for (const auto& run : list.instance_runs) {
        for (const Instance& instance : run) slots.push_back(instance.slot);
    }
    return slots;
}

DrawList list_of(const Scene& scene, const View& view, const CullOptions& options = {}) {
    DrawList list;
    build_draw_list(scene, view, list, options);
    return list;
}

/// Boxes on a level grid, with its near row at z = -10.
void add_field_of_boxes(Scene& scene, int side, float pitch) {
    const Mesh prop = box(vec3(0.4f));
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            scene.add(prop).set_local_position(vec3(column - side / 2, 0, -row) * pitch + vec3(0, 0, -10));
        }
    }
}

const View over_the_field = View::looking_at({0, 8, 0}, {0, 0, -25}, {641, 363});

TEST(Occlusion, AWallHidesWhatIsBehindItAndCountsItApartFromWhatIsOutOfView) {
    test::on_every_simd_target([] {
        Scene scene;
        const Node wall = scene.add(box({6, 6, 0.2f})).set_local_position({0, 0, -10});
        scene.add(box()).set_local_position({0, 0, -12});
        const Node beside = scene.add(box()).set_local_position({6, 0, -15});
        const Node before = scene.add(box(vec3(0.1f))).set_local_position({0, 0, -9});
        scene.add(box()).set_local_position({0, 0, 12});

        for (const Projection projection : {Projection::Perspective, Projection::Orthographic}) {
            const DrawList list = list_of(scene, View(mat4(1), {.projection = projection}, {320, 200}));
            EXPECT_THAT(slots_listed(list),
                        testing::ElementsAre(uint32_t(wall.id()), uint32_t(beside.id()), uint32_t(before.id())));
            EXPECT_EQ(list.stats.occlusion_culled, 1);
            EXPECT_EQ(list.stats.frustum_culled, 1);
        }
    });
}

TEST(Occlusion, ALongWallThatPassesTheEyeHidesWhatIsBehindItsNearEnd) {
    Scene scene;
    scene.add(box({0.2f, 40, 300})).set_local_position({2, 0, -100});
    for (int step = 1; step <= 50; ++step) scene.add(box(vec3(0.2f))).set_local_position(vec3(4, 0, -5 - step));
    EXPECT_EQ(list_of(scene, View(mat4(1), {}, {1280, 720})).stats.occlusion_culled, 50);
}

TEST(Occlusion, ABackFaceHidesOnlyIfItIsDrawn) {
    for (const bool double_sided : {false, true}) {
        Scene scene;
        scene.add(quad(vec2(8)), {.double_sided = double_sided}).set_local_position({0, 0, -5}).turn(180_deg);
        scene.add(box()).set_local_position({0, 0, -12});
        EXPECT_EQ(list_of(scene, View(mat4(1), {}, {200, 200})).stats.occlusion_culled, double_sided ? 1 : 0);
    }
}

TEST(Occlusion, ABoxAroundTheEyeHidesTheOutsideOnlyIfItsInsideIsDrawn) {
    for (const bool double_sided : {false, true}) {
        Scene scene;
        scene.add(box(vec3(8)), {.double_sided = double_sided}).turn(20_deg);
        scene.add(box(vec3(0.1f))).set_local_position({0, 0, -3});
        scene.add(box()).set_local_position({0, 0, -12});
        EXPECT_EQ(list_of(scene, View(mat4(1), {}, {200, 200})).stats.occlusion_culled, double_sided ? 1 : 0);
    }
}

TEST(Occlusion, ADetailedMeshHidesThingsOnceItsShapeHasBeenMadeInTheBackground) {
    Scene scene;
    scene.add(sphere(3, 128)).set_local_position({0, 0, -10});
    scene.add(box()).set_local_position({0, 0, -20});
    const auto hidden = [&] {
        return list_of(scene, View(mat4(1), {}, {300, 300}), {.wait_for_detail = false}).stats.occlusion_culled;
    };
    EXPECT_EQ(hidden(), 0);
    int waits_left = 6000;
    while (hidden() == 0 && --waits_left > 0) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    EXPECT_GT(waits_left, 0);
}

TEST(Occlusion, AViewThatMayNotWaitShapesOnlyAFewSmallMeshes) {
    constexpr size_t pillars = 12;
    Scene scene;
    for (size_t index = 0; index < pillars; ++index) {
        const auto place = static_cast<float>(index);
        scene.add(cylinder(0.4f, 8 + place, 24)).set_local_position({place - 5.5f, 0, -12});
    }
    const View view(mat4(1), {}, {600, 600});
    const auto occluders = [&] { return list_of(scene, view, {.wait_for_detail = false}).stats.occluders; };
    EXPECT_THAT(occluders(), testing::AllOf(testing::Gt(0), testing::Lt(pillars)));
    occluders();
    EXPECT_EQ(occluders(), pillars);
}

TEST(Occlusion, TheReportNamesTheOccludersAndTheDepthBeyondWhichTheyHide) {
    Scene scene;
    const Node wall = scene.add(quad(vec2(4))).set_local_position({0, 0, -10});
    scene.add(box(vec3(0.1f))).set_local_position({0, 0, -11});
    const OcclusionReport report = list_of(scene, View(mat4(1), {}, {200, 100}), {.report = true}).occlusion;
    EXPECT_THAT(report.occluders, testing::ElementsAre(wall));
    ASSERT_EQ(report.size, ivec2(200, 100));
    ASSERT_EQ(report.depths.size(), 200 * 100);
    EXPECT_THAT(report.depths[50 * 200 + 100], testing::AllOf(testing::Gt(10), testing::Lt(11)));
    EXPECT_TRUE(std::isinf(report.depths.front()));
}

TEST(Occlusion, AFrozenViewDecidesWhatIsCulled) {
    Scene scene;
    scene.add(quad(vec2(4))).set_local_position({0, 0, -10});
    scene.add(box()).set_local_position({0, 0, -15});
    const View from_the_side = View::looking_at({30, 0, -12}, {0, 0, -12}, {200, 200});
    EXPECT_EQ(list_of(scene, from_the_side).stats.drawn, 2);
    EXPECT_EQ(list_of(scene, from_the_side, {.culling_view = View(mat4(1), {}, {200, 200})}).stats.drawn, 1);
}

TEST(Occlusion, ListsTheSameWhateverTheThreadCount) {
    Scene scene;
    add_field_of_boxes(scene, 100, 0.7f);
    scene.add(box({10, 9, 1})).set_local_position({1, 4, -12});
    const auto second_frame = [&](int threads) {
        const ThreadLimit limit(threads);
        DrawList list = list_of(scene, over_the_field);
        build_draw_list(scene, over_the_field, list);
        build_draw_list(scene, over_the_field, list);
        EXPECT_GT(list.stats.occlusion_culled, 2000);
        EXPECT_GT(list.stats.drawn, 2000);
        return slots_listed(list);
    };
    EXPECT_EQ(second_frame(1), second_frame(4));
}

TEST(Occlusion, ListsAPartOfWhatTheFrustumAloneDoes) {
    size_t hidden = 0;
    test::on_every_simd_target([&] {
        for (uint32_t seed = 0; seed < 12; ++seed) {
            test::RandomScene random(seed, {.terrain_chance = 0});
            const View view = random.view();
            const DrawList on = list_of(random.scene, view);
            const DrawList off = list_of(random.scene, view, {.occlusion = false});
            std::vector<uint32_t> extra;
            std::ranges::set_difference(slots_listed(on), slots_listed(off), std::back_inserter(extra));
            // A box that just grazes the frustum may go either way.
            EXPECT_LE(extra.size(), 2) << "seed " << seed;
            EXPECT_EQ(on.stats.drawn + on.stats.occlusion_culled + on.stats.frustum_culled, on.stats.objects);
            EXPECT_NEAR(double(on.stats.frustum_culled), double(off.stats.frustum_culled), 12) << "seed " << seed;
            hidden += on.stats.occlusion_culled;
        }
    });
    EXPECT_GT(hidden, 200);
}

TEST(FrustumCulling, TheTreeListsWhatTheSpheresDo) {
    Scene scene;
    add_field_of_boxes(scene, 100, 3);
    const View narrow = View::looking_at({0, 30, -100}, {5, 0, -120}, {300, 200}, {.fov = 20_deg});
    const std::vector<uint32_t> by_spheres = slots_listed(list_of(scene, narrow, {.occlusion = false}));
    ASSERT_GT(by_spheres.size(), 20);
    scene.data().index.fresh();
    test::on_every_simd_target([&] {
        const DrawList by_tree = list_of(scene, narrow, {.occlusion = false});
        EXPECT_GT(by_tree.stats.tree_ms, 0);
        EXPECT_EQ(slots_listed(by_tree), by_spheres);
    });
}

TEST(OcclusionPacing, AnOpenSceneIsSeldomSweptAndAWallIsSoonNoticed) {
    Scene scene;
    add_field_of_boxes(scene, 30, 3);
    DrawList list;
    int sweeps = 0;
    for (int frame = 0; frame < 400; ++frame) {
        build_draw_list(scene, over_the_field, list);
        sweeps += list.stats.occluders > 0;
    }
    EXPECT_THAT(sweeps, testing::AllOf(testing::Ge(3), testing::Le(8)));

    scene.add(box({40, 40, 1})).set_local_position({0, 0, -8});
    int frames = 0;
    for (; list.stats.occlusion_culled == 0 && frames < 200; ++frames) build_draw_list(scene, over_the_field, list);
    EXPECT_LE(frames, 129);
    for (int frame = 0; frame < 50; ++frame) {
        build_draw_list(scene, over_the_field, list);
        ASSERT_EQ(list.stats.drawn, 1);
    }
}

TEST(OcclusionPacing, ARestEndsWhenMuchMoreComesIntoView) {
    Pacing pacing(16);
    while (!pacing.is_resting()) pacing.note_try(0, 100);
    pacing.note_rest(120);
    EXPECT_TRUE(pacing.is_resting());
    pacing.note_rest(400);
    EXPECT_FALSE(pacing.is_resting());
}

TEST(OcclusionPacing, NoTreeIsBuiltForManySmallThingsWithNothingLargeAmongThem) {
    Scene scene;
    add_field_of_boxes(scene, 100, 3);
    const DrawList list = list_of(scene, over_the_field);
    EXPECT_GT(list.stats.drawn, 1000);
    EXPECT_EQ(list.stats.tree_ms, 0);
}

} // namespace
} // namespace keel
