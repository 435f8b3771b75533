#include "assets/detail_levels.hpp"
#include "assets/mesh_cache.hpp"
#include "stage.hpp"

#include <chrono>
#include <thread>

namespace keel::test {
namespace {

class Detail : public Stage {
protected:
    static View from_distance(float distance) { return View::looking_at({0, 0, distance}, {0, 0, 0}, {200, 200}); }

    uint32_t level_seen(const View& view, const CullOptions& options = {}) {
        build_draw_list(scene, view, list, options);
        for (const auto& run : list.instance_runs) {
            if (!run.empty()) return run[0].level;
        }
        ADD_FAILURE() << "nothing is drawn";
        return 0;
    }

    const Mesh ball = sphere(1);
    DrawList list;
};

TEST_F(Detail, ALevelIsTakenWhenItsErrorShrinksToThePixelsAllowed) {
    const Node node = scene.add(ball);
    const float error = detail_levels(ball).simpler[0].error;
    const auto flat_view = [](float pixel) {
        return View::looking_at({0, 0, 50}, {0, 0, 0}, {100, 200},
                                {.projection = Projection::Orthographic, .height = pixel * 200});
    };
    EXPECT_EQ(level_seen(flat_view(error * 0.99f)), 0u);
    EXPECT_EQ(level_seen(flat_view(error * 1.01f)), 1u);
    EXPECT_EQ(level_seen(flat_view(error * 0.505f), {.detail_error = 2}), 1u);
    EXPECT_EQ(level_seen(flat_view(error * 100), {.detail_error = 0}), 0u);

    // From the ball's nearest point, with 100 / tan(30 degrees) pixels to a unit of slope.
    const float distance = error * 173.2f;
    EXPECT_EQ(level_seen(from_distance(1 + distance * 0.99f)), 0u);
    EXPECT_EQ(level_seen(from_distance(1 + distance * 1.1f)), 1u);

    node.set_local_scale({1, -3, 1});
    EXPECT_EQ(level_seen(flat_view(error * 2.97f)), 0u);
    EXPECT_EQ(level_seen(flat_view(error * 3.03f)), 1u);
    // Sheared, no axis is longer than 2.24, but a diagonal still grows by 3.
    node.set_mesh({}).add(ball).rotate({0, 0, 1}, degrees(45));
    EXPECT_EQ(level_seen(flat_view(error * 2.97f)), 0u);
    EXPECT_EQ(level_seen(flat_view(error * 3.03f)), 1u);

    EXPECT_THROW(level_seen(from_distance(5), {.detail_error = -1}), Error);
}

TEST_F(Detail, AFarMeshDrawsFewerTrianglesAndNearlyTheSamePicture) {
    const MeshData& smooth = *ball.data();
    for (const Mesh& mesh : {ball, Mesh({.positions = smooth.positions, .indices = smooth.indices})}) {
        const Node node = scene.add(mesh, unlit());
        const View view = from_distance(20);
        const uint32_t level = level_seen(view);
        ASSERT_GT(level, 0u);
        EXPECT_EQ(renderer.draw(list).triangles, level_indices(mesh, level).size() / 3);
        const auto simple = static_cast<double>(count_pixels(renderer.screenshot(), white_pixel));
        const auto whole =
            static_cast<double>(count_pixels(renderer.render(scene, view, {.detail_error = 0}), white_pixel));
        const double outline = 2 * std::sqrt(whole * 3.14);
        EXPECT_GT(whole, 200);
        EXPECT_NEAR(simple, whole, outline);
        node.destroy();
    }
}

TEST_F(Detail, EachLevelIsABatchAndCullingChangesNoPixel) {
    for (const Color color : {Color{1, 0, 0}, Color{0, 1, 0, 0.5f}}) {
        for (const float z : {0.0f, -20.0f, -21.0f, -90.0f, 50.0f}) {
            scene.add(ball, {.color = color}).move({z * (color.r - 0.5f) * 0.8f, 0, z});
        }
    }
    const View view = from_distance(4);
    const FrameStats stats = draw(view);
    EXPECT_EQ(stats.culling.drawn, 8u);
    EXPECT_EQ(stats.draw_calls, 6u);
    EXPECT_EQ(shot(view), renderer.render(scene, view, {.culling = false}));
}

TEST_F(Detail, NothingIsMadeForAMeshThatIsOutOfSight) {
    scene.add(ball).move({0, 0, 500});
    draw(from_distance(50));
    EXPECT_EQ(ball.cache().levels.peek(), nullptr);
}

TEST_F(Detail, AMeshThatIsReplacedEveryFrameGetsNoLevelsUntilItStays) {
    const Node node = scene.add(ball);
    for (int frame = 0; frame < 10; ++frame) {
        node.set_mesh(sphere(1 + 0.01f * static_cast<float>(frame)));
        level_seen(from_distance(50));
        EXPECT_EQ(node.mesh().cache().levels.peek() != nullptr, frame < 5) << frame;
    }
    for (int frame = 0; frame < 60; ++frame) level_seen(from_distance(50));
    EXPECT_GT(level_seen(from_distance(50)), 0u);
}

TEST_F(Detail, AMeshWhoseColourChangesEveryFrameKeepsItsLevels) {
    const Node node = scene.add(ball);
    for (int frame = 0; frame < 10; ++frame) {
        node.set_material({.color = {0.1f * static_cast<float>(frame), 0, 0}});
        EXPECT_GT(level_seen(from_distance(50)), 0u);
    }
}

TEST_F(Detail, InTheBackgroundAMeshIsWholeUntilItsLevelsAreReady) {
    scene.add(ball);
    const CullOptions hurried{.wait_for_detail = false};
    EXPECT_EQ(level_seen(from_distance(50), hurried), 0u);
    for (int tries = 0; tries < 3000 && level_seen(from_distance(50), hurried) == 0; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    const uint32_t level = level_seen(from_distance(50), hurried);
    EXPECT_GT(level, 0u);
    EXPECT_EQ(level, level_seen(from_distance(50)));
}

TEST_F(Detail, ASceneThatEndsAbandonsWhatItWasMaking) {
    const std::array meshes{sphere(1, 128), sphere(2, 128)};
    {
        Scene brief;
        for (const Mesh& mesh : meshes) brief.add(mesh);
        build_draw_list(brief, from_distance(50), list, {.wait_for_detail = false});
    }
    EXPECT_EQ(meshes[1].cache().levels.peek(), nullptr);
}

} // namespace
} // namespace keel::test
