#include "render/stage.hpp"

#include <array>
#include <random>

namespace keel::test {
namespace {

using Frames = Stage;

void scatter_shapes(Scene& scene, vec3 center) {
    std::mt19937 random(7);
    // Quarters are exact in a float however far from the origin a test goes.
    const auto quarters = [&] { return static_cast<float>(random() % 65) / 4 - 8; };
    const std::array meshes{box(), sphere(0.5f, 8), quad(vec2(3))};
    const std::array colors{Color{1, 0, 0}, Color{0, 1, 0}, Color{0, 0, 1, 0.5f}};
    for (int i = 0; i < 200; ++i) {
        const Mesh& mesh = meshes[random() % meshes.size()];
        const Node node = scene.add(mesh, {.color = colors[random() % colors.size()]});
        node.set_local_position(center + vec3{quarters(), quarters(), static_cast<float>(i % 2)});
        node.set_local_scale({i % 5 == 0 ? -1 : 1, 1, 1});
    }
}

View view_of(vec3 center, ivec2 size = {48, 32}) {
    return View::looking_at(center + vec3(1, 2, 8), center, size);
}

TEST_F(Frames, EqualLooksAreOneCallForEachHandedness) {
    for (int i = 0; i < 100; ++i) scene.add(box(), unlit()).set_local_scale({i % 2 == 0 ? 1 : -1, 1, 1});
    scene.add(quad(), unlit());
    scene.add(box(), unlit()).set_local_position({50, 0, 0});
    const FrameStats stats = draw();
    EXPECT_EQ(stats.draw_calls, 3u);
    EXPECT_EQ(stats.triangles, 1202u);
    EXPECT_EQ(stats.culling.frustum_culled, 1u);
}

TEST_F(Frames, CullingAndTheRendererDoNotChangeThePixels) {
    scatter_shapes(scene, vec3(0));
    const View view = view_of(vec3(0));
    EXPECT_GT(draw(view).culling.frustum_culled, 20u);
    const Image culled = renderer.screenshot();
    EXPECT_LT(count_pixels(culled, black_pixel), culled.pixels().size() / 2);
    EXPECT_EQ(renderer.render(scene, view, {.culling = false}), culled);
    EXPECT_EQ(Renderer({.antialiasing = false}).render(scene, view), culled);
}

TEST_F(Frames, FarFromTheOriginLooksTheSame) {
    const vec3 far_away(1e6f, -2e6f, 1e6f);
    Scene far_scene;
    far_scene.environment() = scene.environment();
    // A shadow map's texels are fixed in the world, so they would fall elsewhere on the shapes.
    for (Scene* lit : {&scene, &far_scene}) lit->add(DirectionalLight{.shadows = false});
    scatter_shapes(scene, vec3(0));
    scatter_shapes(far_scene, far_away);
    EXPECT_EQ(renderer.render(far_scene, view_of(far_away)), shot(view_of(vec3(0))));
}

TEST_F(Frames, DepthSeparatesACentimetreAtTenKilometres) {
    scene.add(quad(vec2(5000)), unlit({0, 1, 0})).set_local_position({0, 0, -10000});
    scene.add(quad(vec2(5000)), unlit({1, 0, 0})).set_local_position({0, 0, -10000.01f});
    const Image image = shot(View::looking_at({0, 0, 0}, {0, 0, -1}, {32, 32}));
    EXPECT_EQ(center_of(image), green_pixel);
    EXPECT_EQ(count_pixels(image, red_pixel), 0u);
}

TEST_F(Frames, AnySizeWorksAndLeavesNoTrace) {
    scene.add(quad(), unlit());
    const Image before = shot();
    EXPECT_EQ(count_pixels(before, white_pixel), 16u * 16u);
    for (const ivec2 size : {ivec2(1280, 1), ivec2(1, 720), ivec2(0, 0), ivec2(64, 32)}) {
        draw(front_view(size));
        EXPECT_EQ(shot(front_view(size)).size(), glm::max(size, 1));
    }
    EXPECT_EQ(count_pixels(renderer.screenshot(), white_pixel), 16u * 16u);
    EXPECT_EQ(count_pixels(shot(front_view({1, 720})), white_pixel), 360u);
    EXPECT_EQ(shot(), before);
}

TEST_F(Frames, MisuseIsAClearErrorThatKeepsTheLastFrame) {
    EXPECT_ERROR(renderer.screenshot(), "no frame has been drawn");
    const Image before = shot();
    EXPECT_ERROR(shot(front_view({100000, 8})), "100000 x 8");
    EXPECT_EQ(renderer.screenshot(), before);
}

TEST_F(Frames, AntialiasingAveragesAnEdgeInLinearLight) {
    // The right edge runs down the middle of column 24.
    scene.add(quad(), unlit()).set_local_position({1.0f / 32, 0, 0});
    const Pixel hard = shot().at(24, 16);
    EXPECT_TRUE(hard == black_pixel || hard == white_pixel);
    const Image smooth = Renderer({.antialiasing = true}).render(scene, front_view());
    EXPECT_TRUE(pixel_near(smooth.at(24, 16), {188, 188, 188}));
    EXPECT_EQ(center_of(smooth), white_pixel);
}

TEST_F(Frames, GpuCopiesLiveAsLongAsTheUsersOwn) {
    const auto settled_memory = [&] {
        for (int frame = 0; frame < 2; ++frame) draw();
        renderer.wait();
        return renderer.memory_in_use();
    };
    const size_t empty = settled_memory();
    {
        const Mesh mesh = sphere();
        const Texture texture(Image(256, 256));
        const Node node = scene.add(mesh, {.texture = texture});
        const size_t reported = draw().gpu_bytes;
        EXPECT_GT(reported, empty + 256 * 256 * sizeof(Pixel));
        EXPECT_EQ(reported, renderer.memory_in_use());
        node.destroy();
        EXPECT_GT(settled_memory(), empty + 256 * 256 * sizeof(Pixel));
    }
    EXPECT_EQ(settled_memory(), empty);
}

TEST_F(Frames, EqualMeshesShareACopyThatOutlivesTheFirst) {
    const Node first = scene.add(box(), {.color = {1, 0, 0}, .shading = Shading::Unlit});
    draw();
    const size_t with_one = draw().gpu_bytes;
    scene.add(box(), {.color = {0, 1, 0}, .shading = Shading::Unlit});
    EXPECT_EQ(draw().gpu_bytes, with_one);
    first.destroy();
    for (int frame = 0; frame < 3; ++frame) draw();
    EXPECT_TRUE(pixel_near(center_of(renderer.screenshot()), {0, 255, 0}));
}

TEST_F(Frames, NewContentNeverShowsOld) {
    for (uint8_t step = 1; step <= 8; ++step) {
        const Pixel color{static_cast<uint8_t>(step * 30), 0, 0};
        const Node node =
            scene.add(quad(vec2(step) / 4.0f), {.texture = Image(1, 1, color), .shading = Shading::Unlit});
        draw();
        node.destroy();
        if (step % 4 != 0) continue;
        const Image image = renderer.screenshot();
        EXPECT_TRUE(pixel_near(center_of(image), color));
        EXPECT_EQ(count_pixels(image, center_of(image)), size_t{16} * step * step);
    }
}

TEST_F(Frames, FiftyThousandDistinctMeshesAllShow) {
    const ivec2 size(250, 200);
    const float pixel = 2.0f / static_cast<float>(size.y);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const vec3 corner = vec3(ivec2(x, y) - size / 2, 0) * pixel;
            scene.add(triangle(corner, corner + vec3(1.2f * pixel, 0, 0), corner + vec3(0, 1.2f * pixel, 0)), unlit());
        }
    }
    EXPECT_EQ(draw(front_view(size)).draw_calls, 50000u);
    EXPECT_EQ(count_pixels(renderer.screenshot(), white_pixel), 50000u);
}

} // namespace
} // namespace keel::test
