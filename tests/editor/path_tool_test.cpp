#include <keel/gameplay/steering.hpp>

#include "editor/view/path_tool.hpp"
#include "view_bench.hpp"

namespace keel::test {
namespace {

TEST(PathTool, WithTheGroundSelectedAClickMakesAPathNode) {
    ViewBench bench(make_path_tool());
    const Node ground = bench.add_ground(1);
    bench.document.selection = {ground};
    bench.click(bench.pixel({2, 1, 3}));
    const Node path = active_node(bench.document);
    EXPECT_EQ(path.name(), "Path");
    EXPECT_TRUE(path.try_get<Patrol>());
    EXPECT_TRUE(is_near(path.get<Route>().points.at(0), vec3(2, 1, 3), 1e-3f));
    bench.document.history.undo();
    EXPECT_FALSE(is_in_level(path));
    EXPECT_FALSE(bench.document.history.undo());
}

TEST(PathTool, AddsInsertsMovesAndRemovesPointsAStepAtATime) {
    ViewBench bench(make_path_tool());
    bench.add_ground(1);
    const Node guard = bench.add_cube({0, 1.5f, -6});
    bench.document.selection = {guard};
    bench.snapping.enabled = true;
    const auto points = [&] { return guard.get<Route>().points; };

    bench.click(bench.pixel({-4, 1, 0}));
    bench.click(bench.pixel({4, 1, 0}));
    bench.click(bench.pixel({0, 7.9f, 0}));
    EXPECT_EQ(points(), (std::vector<vec3>{{-4, 1, 0}, {4, 1, 0}})) << "the sky takes no point";
    bench.drag(bench.pixel({1, 1, 0}), bench.pixel({0, 1, 3}));
    EXPECT_EQ(points(), (std::vector<vec3>{{-4, 1, 0}, {0, 1, 3}, {4, 1, 0}}));
    bench.drag(bench.pixel({4, 1, 0}), bench.pixel({5, 1, -2}));
    EXPECT_EQ(points().back(), vec3(5, 1, -2));
    bench.input.set_held(Key::LeftControl, true);
    bench.click(bench.pixel({-4, 1, 0}));
    EXPECT_EQ(points(), (std::vector<vec3>{{0, 1, 3}, {5, 1, -2}}));

    int steps = 0;
    while (bench.document.history.undo()) ++steps;
    EXPECT_EQ(steps, 5);
    EXPECT_FALSE(guard.try_get<Route>());
    EXPECT_FALSE(guard.try_get<Patrol>());
}

TEST(PathTool, CancellingTakesBackThePointAndItsNode) {
    ViewBench bench(make_path_tool());
    bench.press(bench.pixel({1, 0, 1}));
    bench.move_to(bench.pixel({3, 0, 1}));
    ASSERT_TRUE(active_node(bench.document));
    EXPECT_TRUE(bench.tool->stop(bench.document, false));
    bench.release();
    EXPECT_FALSE(active_node(bench.document));
    EXPECT_FALSE(bench.document.history.undo());
}

} // namespace
} // namespace keel::test
