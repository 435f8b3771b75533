#include <keel/assets/model.hpp>
#include <keel/scene/sprite.hpp>
#include <keel/scene/water.hpp>

#include "editor/view/placing.hpp"
#include "support/scratch_folder.hpp"
#include "view_bench.hpp"

#include <fstream>

namespace keel::test {
namespace {

struct SelectionBench : ViewBench {
    SelectionBench() : ViewBench(make_transform_tool(Gizmo::None)) {}

    std::vector<Node> click_on(vec3 point) {
        click(pixel(point));
        return document.selection;
    }
};

TEST(ViewSelection, AClickPicksTheNearestOfAnyKindAndTheSkyClears) {
    SelectionBench bench;
    Scene& scene = bench.document.scene;
    const Node ground = bench.add_ground(-1);
    const Node cube = bench.add_cube({0, 0, 0});
    const Node lamp = scene.add(PointLight()).set_local_position({-4, 1, 0});
    const Node pond = scene.add(Water{.size = vec2(2)}).set_local_position({4, 0, 0});
    const Node sign = scene.add(Sprite()).set_local_position({0, 0, 4});
    scene.add(box(vec3(3))).attach(Transient());

    EXPECT_EQ(bench.click_on({0, 0, 0}), std::vector{cube});
    EXPECT_EQ(bench.click_on({-4, 1.1f, 0}), std::vector{lamp});
    EXPECT_EQ(bench.click_on({4.5f, 0, 0.5f}), std::vector{pond});
    EXPECT_EQ(bench.click_on({0.4f, 0.4f, 4}), std::vector{sign});
    EXPECT_EQ(bench.click_on({5.5f, 0, 0}), std::vector{ground});
    EXPECT_TRUE(bench.click_on({0, 7.9f, 0}).empty());
}

TEST(ViewSelection, TheSpriteThatIsDrawnLastIsPicked) {
    SelectionBench bench;
    bench.look({0, 0, 10}, {0, 0, 0}, {.projection = Projection::Orthographic});
    const Node high = bench.document.scene.add(Sprite{.layer = 1});
    bench.document.scene.add(Sprite{.size = vec2(4)});
    const Node newer = bench.document.scene.add(Sprite{.size = vec2(4)});
    EXPECT_EQ(bench.click_on({0, 0, 0}), std::vector{high});
    EXPECT_EQ(bench.click_on({1, 1, 0}), std::vector{newer});
}

TEST(ViewSelection, ShiftAddsAndRemoves) {
    SelectionBench bench;
    const Node first = bench.add_cube({0, 0, 0});
    const Node second = bench.add_cube({3, 0, 0});
    bench.click_on({0, 0, 0});
    bench.input.set_held(Key::RightShift, true);
    EXPECT_EQ(bench.click_on({3, 0, 0}), (std::vector{first, second}));
    EXPECT_EQ(bench.click_on({0, 5, 0}).size(), 2U);
    EXPECT_EQ(bench.click_on({0, 0, 0}), std::vector{second});
}

TEST(ViewSelection, AModelIsPickedWholeAndThenByItsPart) {
    const ScratchFolder folder;
    std::ofstream(folder / "sails.obj")
        << "v -2 0 0\nv 0 0 0\nv -1 2 0\nv 2 0 0\nv 1 2 0\no fore\nf 1 2 3\no aft\nf 2 4 5\n";
    SelectionBench bench;
    const Node model = bench.document.scene.add(load_model(folder / "sails.obj"));
    const auto in_sail = [&](const char* name) { return model.find(name)->world_bounds().center(); };
    EXPECT_EQ(bench.click_on(in_sail("fore")), std::vector{model});
    EXPECT_EQ(bench.click_on(in_sail("fore")), std::vector{*model.find("fore")});
    EXPECT_EQ(bench.click_on(in_sail("aft")), std::vector{*model.find("aft")});
    bench.drag(ViewBench::corner, ViewBench::corner + vec2(ViewBench::size));
    EXPECT_EQ(bench.document.selection, std::vector{model});
}

TEST(ViewSelection, ABoxOverTerrainTakesWhatStandsOnIt) {
    SelectionBench bench;
    bench.look({0, 20, 0.01f}, {0, 0, 0});
    bench.add_ground(0);
    const Node cube = bench.add_cube({-1, 0, 0});
    const Node lamp = bench.document.scene.add(PointLight()).set_local_position({1, 0, 1});
    const Node outside = bench.add_cube({5, 0, 0});
    bench.add_cube({0, 0, 0}).set_visible(false);
    bench.drag(bench.pixel({2, 0, 2}), bench.pixel({-2, 0, -2}));
    EXPECT_EQ(bench.document.selection, (std::vector{cube, lamp}));
    bench.input.set_held(Key::LeftShift, true);
    bench.drag(bench.pixel({-2, 0, -2}), bench.pixel({6, 0, 2}));
    EXPECT_EQ(bench.document.selection, (std::vector{cube, lamp, outside}));
    bench.input.set_held(Key::LeftShift, false);
    bench.input.set_held(Key::LeftControl, true);
    bench.drag(bench.pixel({-2, 0, -2}), bench.pixel({2, 0, 2}));
    EXPECT_EQ(bench.document.selection, std::vector{outside});
}

TEST(ViewPlacing, DropRestsBoundsOnWhatIsUnderOrOverThemAsOneStep) {
    ViewBench bench;
    bench.add_ground(2);
    const Node upper = bench.add_cube({0, 9, 0});
    const Node lower = bench.add_cube({0, 5, 0});
    const Node buried = bench.add_cube({5, -7, 0}).set_local_scale(2);
    const Node lamp = bench.document.scene.add(PointLight()).set_local_position({30, 4, 0});
    const std::vector nodes{upper, lower, buried, lamp};
    drop_to_ground(bench.document, nodes);
    EXPECT_NEAR(lower.world_position().y, 2.5f, 1e-4f);
    EXPECT_NEAR(upper.world_position().y, 3.5f, 1e-4f);
    EXPECT_NEAR(buried.world_position().y, 3, 1e-4f);
    EXPECT_EQ(lamp.world_position(), vec3(30, 0, 0));

    drop_to_ground(bench.document, nodes);
    bench.document.history.undo();
    EXPECT_EQ(upper.world_position().y, 9) << "the second drop is no step";
    EXPECT_EQ(buried.world_position().y, -7);
}

TEST(ViewPlacing, APointIsOnASurfaceOrThePlaneOrInTheAir) {
    ViewBench bench;
    const Scene& scene = bench.document.scene;
    bench.add_ground(2);
    EXPECT_TRUE(is_near(surface_point(scene, {{0, 10, 0}, {2, -2, 0}}, 5), vec3(8, 2, 0)));
    EXPECT_TRUE(is_near(surface_point(scene, {{30, 10, 0}, {1, -1, 0}}, 5), vec3(40, 0, 0)));
    EXPECT_TRUE(is_near(surface_point(scene, {{0, 10, 0}, {0, 3, 0}}, 5), vec3(0, 15, 0)));
    EXPECT_TRUE(is_near(surface_point(scene, {{3, 10, 900}, {0, 0, -1}}, 5), vec3(3, 10, 0)));
}

} // namespace
} // namespace keel::test
