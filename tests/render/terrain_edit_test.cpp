#include <keel/render/renderer.hpp>
#include <keel/terrain/generate_terrain.hpp>

#include "render/terrain_pictures.hpp"

namespace keel::test {
namespace {

TEST(EditedTerrainPicture, APitAndAPeakLeaveTheColoursElsewhereAlone) {
    Scene scene;
    Terrain terrain = generate_terrain({.seed = 3, .samples = {257, 257}});
    scene.add(terrain);
    Renderer renderer;
    const View far_corner = map_view({-70, -70}, 100);
    const Image before = renderer.render(scene, far_corner);

    const Box bounds = terrain.bounds();
    terrain.dab({.radius = 4, .strength = 200}, {100, 0, 100});
    terrain.dab({.tool = BrushTool::Lower, .radius = 4, .strength = 200}, {110, 0, 110});
    ASSERT_GT(terrain.bounds().max.y, bounds.max.y);
    ASSERT_LT(terrain.bounds().min.y, bounds.min.y);
    EXPECT_TRUE(renderer.render(scene, far_corner) == before);
}

} // namespace
} // namespace keel::test
