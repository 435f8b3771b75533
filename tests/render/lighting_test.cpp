#include "render/stage.hpp"

namespace keel::test {
namespace {

using Lighting = Stage;

Mesh quad_with_normal(vec3 normal) {
    MeshData data = *quad().data();
    data.normals.assign(data.positions.size(), normal);
    return Mesh(data);
}

TEST_F(Lighting, HalfLitWhiteIs188) {
    scene.add(DirectionalLight{.direction = {0, -std::sqrt(3.0f), -1}});
    const Node node = scene.add(quad());
    EXPECT_TRUE(pixel_near(center_of(shot()), {188, 188, 188}));
    node.destroy();
    scene.add(quad(), {.double_sided = true});
    EXPECT_TRUE(pixel_near(center_of(shot()), {188, 188, 188}));
}

TEST_F(Lighting, NormalsFollowTheInverseTranspose) {
    scene.add(DirectionalLight{.direction = {0, -1, 0}});
    scene.add(quad_with_normal({1, 1, 0})).set_local_scale({1, 4, 1});
    EXPECT_TRUE(pixel_near(center_of(shot()), grey_pixel(0.243f)));
}

TEST_F(Lighting, AFlattenedSphereIsLitAsADisc) {
    scene.add(DirectionalLight{.direction = {0, 0, -1}});
    scene.add(sphere(1)).set_local_scale({1, 1, 0});
    EXPECT_TRUE(pixel_near(shot().at(24, 10), white_pixel));
}

TEST_F(Lighting, ASphereIsLitSmoothly) {
    scene.add(DirectionalLight{.direction = {-1, 0, 0}});
    scene.add(sphere(1, 64));
    const Image image = renderer.render(scene, front_view(), {.detail_error = 0});
    for (int x = 18; x < 30; ++x) {
        EXPECT_TRUE(pixel_near(image.at(x, 16), grey_pixel((static_cast<float>(x) + 0.5f) / 16 - 1), 2)) << x;
    }
    EXPECT_EQ(image.at(8, 16), black_pixel);
}

TEST_F(Lighting, LightsAndAmbientAddUp) {
    scene.environment().ambient = {0.1f, 0.1f, 0.1f};
    for (const Color color : {Color{1, 0, 0}, Color{1, 0, 0}, Color{0, 1, 0}, Color{0, 0, 3}}) {
        scene.add(DirectionalLight{.direction = {0, 0, -1}, .color = color, .intensity = 0.2f});
    }
    scene.add(quad(), {.color = {1, 1, 0.5f}});
    const Image image = shot();
    EXPECT_TRUE(pixel_near(center_of(image), to_pixel({0.5f, 0.3f, 0.35f})));

    scene.add(DirectionalLight{});
    EXPECT_ERROR(shot(), "5 directional lights");
    EXPECT_EQ(renderer.screenshot(), image);
}

TEST_F(Lighting, UnlitIgnoresLight) {
    scene.add(DirectionalLight{.direction = {0, 0, 1}});
    scene.add(quad(), unlit(rgb(0x4080c0)));
    EXPECT_TRUE(pixel_near(center_of(shot()), {0x40, 0x80, 0xc0}));
}

TEST_F(Lighting, AMeshWithNoNormalsIsLitFlat) {
    const View view = View::looking_at({1, 1.5f, 2}, {0, 0, 0}, {32, 32});
    const Node node = scene.add(box());
    const Image with_normals = shot(view);
    node.destroy();
    scene.add(Mesh({.positions = box().data()->positions, .indices = box().data()->indices}));
    EXPECT_EQ(shot(view), with_normals);
    EXPECT_NE(center_of(with_normals), black_pixel);
}

TEST_F(Lighting, MirroredNodesAreWoundAndLitAsOthersAre) {
    scene.add(DirectionalLight{.direction = {-1, -2, -3}});
    const View view = View::looking_at({1, 1.5f, 2}, {0, 0, 0}, {32, 32});
    for (const bool double_sided : {false, true}) {
        const Node node = scene.add(box(), {.double_sided = double_sided});
        const Image plain = shot(view);
        EXPECT_NE(center_of(plain), black_pixel);
        for (const vec3 scale : {vec3(-1, 1, 1), vec3(-1, -1, 1), vec3(-1)}) {
            node.set_local_scale(scale);
            EXPECT_EQ(shot(view), plain);
        }
        node.destroy();
    }
}

TEST_F(Lighting, AMirroredCameraSeesFrontFaces) {
    scene.add(DirectionalLight{.direction = {0, 0, -1}});
    scene.add(quad()).set_local_position({0.5f, 0, 0});
    const Transform camera{.position = {0, 0, 10}, .scale = {-1, 1, 1}};
    const Image image = shot(View(camera.matrix(), front_view().lens(), {32, 32}));
    EXPECT_EQ(image.at(8, 16), white_pixel);
    EXPECT_EQ(image.at(24, 16), black_pixel);
}

TEST_F(Lighting, OnlyDoubleSidedBacksShowAndTheyAreLitFromBehind) {
    scene.environment().background = Color{0, 0, 1};
    scene.add(DirectionalLight{.direction = {0, 0, 1}});
    const View behind = View::looking_at({0, 0, -2}, {0, 0, 0}, {32, 32});
    scene.add(quad());
    EXPECT_EQ(center_of(shot(behind)), blue_pixel);
    scene.add(quad(), {.double_sided = true});
    EXPECT_EQ(center_of(shot(behind)), white_pixel);
    EXPECT_EQ(center_of(shot()), black_pixel);
}

TEST_F(Lighting, FogTakesHalfAtItsDistance) {
    scene.environment().horizon = {0, 0, 1};
    scene.environment().fog_distance = 10;
    const Node node = scene.add(quad(), unlit({1, 0, 0}));
    EXPECT_TRUE(pixel_near(center_of(shot()), to_pixel({0.5f, 0, 0.5f})));
    node.set_local_position({0, 0, -10});
    EXPECT_TRUE(pixel_near(center_of(shot()), to_pixel({0.25f, 0, 0.75f})));
}

TEST_F(Lighting, TheSkyRunsFromHorizonToZenithBehindEverything) {
    scene.environment() = {.sky = {0, 0, 1}, .horizon = {1, 0, 0}};
    scene.add(DirectionalLight{.intensity = 0});
    EXPECT_TRUE(pixel_near(center_of(shot(View::looking_at({0, 0, 0}, {0, 1, 0}, {33, 33}))), blue_pixel));

    scene.add(quad(vec2(1000)), unlit({0, 1, 0})).set_local_position({0, 0, -19000});
    const Image level = shot(View::looking_at({0, 0, 0}, {0, 0, -1}, {33, 33}));
    EXPECT_EQ(center_of(level), green_pixel);
    EXPECT_EQ(level.at(0, 32), red_pixel);
    for (int y = 0; y < 16; ++y) EXPECT_GT(level.at(0, y).b, level.at(0, y + 1).b) << y;
}

} // namespace
} // namespace keel::test
