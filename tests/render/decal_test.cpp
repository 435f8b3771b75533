#include "render/terrain_pictures.hpp"

namespace keel::test {
namespace {

constexpr Color decal_red{1, 0, 0};
constexpr Color decal_green{0, 1, 0};
constexpr Color decal_blue{0, 0, 1};
constexpr Color ground_grey{0.3f, 0.3f, 0.3f};

class DecalPicture : public Stage {
protected:
    DecalPicture() { light_evenly(scene); }

    Node add_flat_ground() { return scene.add(painted(flat_terrain({129, 129}, 3, {8, 8}), ground_grey)); }
};

TEST_F(DecalPicture, CoversItsSquareAtAnyHeightAndNothingElse) {
    add_flat_ground();
    scene.add(Decal{.half_size = 2, .tint = decal_red}).set_local_position({10, 0, 10});
    const Image image = shot(map_view({10, 10}, 8));
    EXPECT_EQ(image.at(16, 16), to_pixel(decal_red));
    EXPECT_EQ(image.at(47, 47), to_pixel(decal_red));
    EXPECT_EQ(count_pixels(image, to_pixel(decal_red)), 32 * 32);
    EXPECT_EQ(count_pixels(shot(map_view({10, 500}, 8)), to_pixel(ground_grey)), 64 * 64);
}

TEST_F(DecalPicture, IsUprightUnmirroredAndTurnsCounterClockwise) {
    add_flat_ground().set_local_scale({-1, 1, 1});
    Image quarters(2, 2, to_pixel(decal_blue));
    quarters.at(0, 0) = to_pixel(decal_red);
    quarters.at(1, 0) = to_pixel(decal_green);
    const Node decal = scene.add(Decal{.texture = {quarters, {.filter = Filter::Nearest}}, .half_size = 2});
    const View view = map_view({0, 0}, 4);
    const Image upright = shot(view);
    EXPECT_EQ(count_pixels(upright, to_pixel(decal_red)), 32 * 32);
    EXPECT_EQ(upright.at(31, 31), to_pixel(decal_red));
    EXPECT_EQ(upright.at(32, 31), to_pixel(decal_green));

    decal.turn(90_deg);
    const Image turned = shot(view);
    EXPECT_EQ(turned.at(31, 32), to_pixel(decal_red));
    EXPECT_EQ(turned.at(31, 31), to_pixel(decal_green));
}

TEST_F(DecalPicture, ClearTexelsAndZeroSizeDrawNothing) {
    add_flat_ground();
    scene.add(Decal{.texture = Image(1, 1, {255, 255, 255, 0}), .half_size = 2, .blend = Blend::Additive});
    scene.add(Decal{.half_size = 0});
    EXPECT_EQ(count_pixels(shot(map_view({0, 0}, 8)), to_pixel(ground_grey)), 64 * 64);
}

TEST_F(DecalPicture, BlendsInLinearLight) {
    add_flat_ground();
    scene.add(Decal{.tint = {1, 0, 0, 0.5f}}).set_local_position({-2, 0, 0});
    scene.add(Decal{.tint = {1, 0, 0, 0.5f}, .blend = Blend::Additive}).set_local_position({2, 0, 0});
    const Image image = shot(map_view({0, 0}, 8));
    EXPECT_NEAR(to_color(image.at(16, 32)).r, 0.65f, 0.01f);
    EXPECT_NEAR(to_color(image.at(16, 32)).g, 0.15f, 0.01f);
    EXPECT_NEAR(to_color(image.at(48, 32)).r, 0.8f, 0.01f);
    EXPECT_NEAR(to_color(image.at(48, 32)).g, 0.3f, 0.01f);
}

TEST_F(DecalPicture, AllOfManyShow) {
    scene.add(painted(hilly_terrain({129, 129}, 2), ground_grey));
    for (int row = 0; row < 16; ++row) {
        for (int column = 0; column < 16; ++column) {
            scene.add(Decal{.half_size = 2, .tint = decal_red})
                .set_local_position(vec3(column * 8 - 60, 0, row * 8 - 60));
        }
    }
    EXPECT_EQ(count_pixels(shot(map_view({0, 0}, 128, 128)), to_pixel(decal_red)), 256 * 4 * 4);
}

TEST_F(DecalPicture, TilesHideAllOfTiltedGroundAtEveryLevelOfDetail) {
    scene.add(painted(hilly_terrain({300, 211}, 8, 0.3f), ground_grey)).set_local_rotation(quat(vec3(0.2f, 0.7f, 0)));
    for (int row = -5; row <= 5; ++row) {
        for (int column = -5; column <= 5; ++column) {
            scene.add(Decal{.half_size = 20.01f, .tint = decal_red}).set_local_position(vec3(column, 0, row) * 40.0f);
        }
    }
    for (const float distance : {1.0f, 30.0f, 120.0f, 250.0f, 600.0f}) {
        const vec3 target(0, scene.ground_height(0, 0).value(), 0);
        const Image image = shot(View::looking_at(target + vec3(0.3f, 1, 1) * distance, target, {160, 120}));
        EXPECT_GT(count_pixels(image, to_pixel(decal_red)), 300);
        EXPECT_EQ(count_pixels(image, to_pixel(ground_grey)), 0);
    }
}

TEST_F(DecalPicture, RidesOnItsParent) {
    add_flat_ground();
    const Node rider = scene.add(Decal{.half_size = 0});
    rider.add(Decal{.tint = decal_red}).set_local_position({2, 0, 0});
    rider.set_local_position({30, 50, 30}).turn(90_deg);
    const Image image = shot(map_view({30, 30}, 8));
    EXPECT_EQ(image.at(32, 16), to_pixel(decal_red));
    EXPECT_EQ(count_pixels(image, to_pixel(decal_red)), 16 * 16);
}

TEST_F(DecalPicture, CostsOnlyTheCellsUnderIt) {
    scene.add(hilly_terrain({129, 129}, 2));
    const auto triangles = [&] { return draw(map_view({0, 0}, 64, 256)).triangles; };
    const size_t bare = triangles();
    const Node decal = scene.add(Decal{});
    EXPECT_GT(triangles(), bare);
    EXPECT_LT(triangles(), bare + 100);
    decal.set_local_position({0, 0, 500});
    EXPECT_EQ(triangles(), bare);
}

} // namespace
} // namespace keel::test
