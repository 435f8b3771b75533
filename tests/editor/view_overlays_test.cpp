#include <keel/gameplay/steering.hpp>
#include <keel/scene/emitter.hpp>
#include <keel/scene/paint_list.hpp>

#include "editor/view/ground_grid.hpp"
#include "editor/view/icons.hpp"
#include "editor/view/overlays.hpp"
#include "view_bench.hpp"

namespace keel::test {
namespace {

WorldPaint paint_of_grid(ViewBench& bench) {
    bench.document.scene.begin_frame();
    draw_ground_grid(bench.document.scene, bench.scene_view);
    WorldPaint paint;
    collect_world_paint(bench.document.scene, bench.scene_view.view, paint);
    return paint;
}

TEST(ViewOverlays, TheGridIsTheSameAtEveryPowerOfTenAndCanBeHidden) {
    ViewBench bench;
    const WorldPaint close = paint_of_grid(bench);
    EXPECT_GT(close.in_world.vertices.size(), 1000U);
    EXPECT_TRUE(close.on_view.vertices.empty());
    bench.look({6000, 8000, 12000}, {0, 0, 0}, {.far_plane = 1e6f});
    const auto count = static_cast<double>(close.in_world.vertices.size());
    EXPECT_NEAR(static_cast<double>(paint_of_grid(bench).in_world.vertices.size()), count, count / 20);
}

TEST(ViewOverlays, TheGridStopsAtTheEdgeOfTerrain) {
    ViewBench bench;
    bench.add_ground(0);
    bench.look({0, 60, 1}, {0, 0, 0});
    float nearest = HUGE_VALF;
    for (const PaintVertex& vertex : paint_of_grid(bench).in_world.vertices) {
        const vec3 point = glm::abs(vertex.position + bench.scene_view.view.eye());
        nearest = std::min(nearest, std::max(point.x, point.z));
    }
    EXPECT_NEAR(nearest, 20, 0.5f);
}

TEST(ViewOverlays, IconsAreForWhatCannotBeClickedAndTheNearestWin) {
    ViewBench bench;
    Scene& scene = bench.document.scene;
    scene.add("group").add(box());
    scene.add(PointLight()).set_visible(false);
    scene.add(PointLight()).attach(Transient());
    const Node marker = scene.add("start").set_local_position({3, 4, 6});
    EXPECT_EQ(icons_in_view(scene, bench.scene_view).size(), 1U);
    for (int i = 0; i < 300; ++i) scene.add(PointLight());
    const std::vector<ViewIcon> icons = icons_in_view(scene, bench.scene_view);
    EXPECT_EQ(icons.size(), max_icons);
    EXPECT_EQ(icons.front().node, marker);
}

TEST(ViewOverlays, DrawingDoesNotGrowWithTheSelection) {
    const auto vertices_for = [](int count) {
        ViewBench bench;
        const Mesh mesh = box();
        for (int i = 0; i < count; ++i) bench.document.selection.push_back(bench.document.scene.add(mesh));
        draw_overlays(bench.context(), false);
        WorldPaint paint;
        collect_world_paint(bench.document.scene, bench.scene_view.view, paint);
        return paint.in_world.vertices.size();
    };
    EXPECT_GT(vertices_for(1), 0U);
    EXPECT_EQ(vertices_for(5000), vertices_for(500));
}

TEST(ViewOverlays, EachSelectedEffectShowsItsReachEvenAtAScaleOfZero) {
    ViewBench bench;
    Scene& scene = bench.document.scene;
    const Node camera = scene.add();
    camera.attach(Lens());
    const Node path = scene.add();
    path.attach(Route{{{0, 0, 0}, {1, 0, 0}}});
    size_t unselected = 0;
    for (const Node node : {Node(), camera, scene.add(DirectionalLight()), scene.add(PointLight()),
                            scene.add(SpotLight()), scene.add(Emitter()), scene.add(Decal())}) {
        if (node) bench.document.selection = {node.set_local_scale(0)};
        scene.begin_frame();
        draw_overlays(bench.context(), false);
        WorldPaint paint;
        collect_world_paint(scene, bench.scene_view.view, paint);
        if (!node) unselected = paint.on_view.vertices.size();
        EXPECT_GT(paint.on_view.vertices.size(), node ? unselected : 0) << "the route is always drawn";
    }
}

} // namespace
} // namespace keel::test
