#include <keel/scene/water.hpp>

#include "render/terrain_pictures.hpp"

namespace keel::test {
namespace {

constexpr Color floor_grey{0.3f, 0.3f, 0.3f};
constexpr Color mark_red{1, 0, 0};

enum class Carrier { Mesh, Water };

/// Level ground at a height of 3, made of a mesh or of water that looks the same from above.
class DecalCarrier : public Stage, public ::testing::WithParamInterface<Carrier> {
protected:
    DecalCarrier() {
        light_evenly(scene);
        scene.environment().sky = floor_grey;
        scene.environment().horizon = floor_grey;
        const Node ground = GetParam() == Carrier::Water
                                ? scene.add(Water{.deep_color = floor_grey, .ripples = 0})
                                : scene.add(plane(vec2(1)), unlit(floor_grey)).set_local_scale({-2000, 1, 2000});
        ground.set_local_position({0, 3, 0}).set_layer(3);
    }

    Node add_decal(Decal decal) {
        decal.layers = layer_mask(3);
        return scene.add(decal);
    }
};

TEST_P(DecalCarrier, TakesAnUprightDecalOfItsLayerAtAnyHeight) {
    Image quarters(2, 2, green_pixel);
    quarters.at(0, 0) = red_pixel;
    const Node decal = add_decal({.texture = {quarters, {.filter = Filter::Nearest}}, .half_size = 2});
    decal.set_local_position({10, 0, 10});
    const Image image = shot(map_view({10, 10}, 8));
    EXPECT_EQ(count_pixels(image, red_pixel), 16 * 16);
    EXPECT_EQ(count_pixels(image, green_pixel), 3 * 16 * 16);
    EXPECT_EQ(image.at(31, 31), red_pixel);
    EXPECT_EQ(count_pixels(shot(map_view({10, 500}, 8)), green_pixel), 0);

    decal.get<Decal>().layers = ~layer_mask(3);
    EXPECT_EQ(count_pixels(shot(map_view({10, 10}, 8)), green_pixel), 0);
}

TEST_P(DecalCarrier, IsUnchangedByClearTexelsAndZeroSize) {
    const Image bare = shot(map_view({0, 0}, 8));
    add_decal({.texture = Image(1, 1, {255, 255, 255, 0}), .half_size = 2, .blend = Blend::Additive});
    add_decal({.half_size = 0});
    EXPECT_TRUE(std::ranges::equal(shot(map_view({0, 0}, 8)).pixels(), bare.pixels()));
}

TEST_P(DecalCarrier, ShowsAllOf32) {
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < 8; ++column) {
            add_decal({.half_size = 2, .tint = mark_red}).set_local_position(vec3(column * 8 - 28, 0, row * 8 - 12));
        }
    }
    EXPECT_EQ(count_pixels(shot(map_view({0, 0}, 64)), red_pixel), 32 * 4 * 4);
}

INSTANTIATE_TEST_SUITE_P(Both, DecalCarrier, ::testing::Values(Carrier::Mesh, Carrier::Water));

class DecalOnMeshes : public Stage {};

TEST_F(DecalOnMeshes, LiesOnTopsButNotOnWallsOrUndersides) {
    scene.add(box(vec3(1)), unlit(floor_grey));
    scene.add(Decal{.half_size = 2, .tint = mark_red, .layers = all_layers});
    const auto seen_from = [&](vec3 eye) { return center_of(shot(View::looking_at(eye, vec3(0), {32, 32}))); };
    EXPECT_EQ(seen_from({0, 3, 1}), red_pixel);
    EXPECT_TRUE(pixel_near(seen_from({0, 1, 3}), to_pixel(floor_grey)));
    EXPECT_TRUE(pixel_near(seen_from({0, -3, 1}), to_pixel(floor_grey)));
}

TEST_F(DecalOnMeshes, CostsOnlyTheMeshesUnderItAndIgnoresCulling) {
    const Mesh crate = box(vec3(1));
    for (int row = -10; row <= 10; ++row) {
        for (int column = -10; column <= 10; ++column) {
            scene.add(crate, unlit(floor_grey)).set_local_position(vec3(column, 0, row) * 3.0f);
        }
    }
    const View view = View::looking_at({1, 3, 4}, vec3(0), {64, 64});
    const size_t bare = draw(view).triangles;
    const Node decal = scene.add(Decal{.tint = mark_red, .layers = all_layers});
    EXPECT_EQ(draw(view).triangles, bare + crate.triangle_count());

    decal.turn(30_deg).get<Decal>().half_size = 9;
    const Image culled = shot(view);
    EXPECT_GT(count_pixels(culled, red_pixel), 100);
    EXPECT_TRUE(std::ranges::equal(renderer.render(scene, view, {.culling = false}).pixels(), culled.pixels()));
}

} // namespace
} // namespace keel::test
