#include <keel/scene/game_clock.hpp>
#include <keel/scene/water.hpp>

#include "render/terrain_pictures.hpp"

namespace keel::test {
namespace {

constexpr Color seabed_red{1, 0, 0};
const Water still_blue{.shallow_color = {0, 0, 1}, .deep_color = {0, 0, 1}, .foam_depth = 0, .ripples = 0};

class WaterPicture : public Stage {
protected:
    WaterPicture() {
        light_evenly(scene);
        scene.environment().sky = {0, 0, 0};
        scene.environment().horizon = {0, 0, 0};
    }

    Node add_slab(vec3 top_center, vec2 size, Color color = seabed_red) {
        return scene.add(plane(size), unlit(color)).set_local_position(top_center);
    }
    static size_t count_magenta(const Image& image) { return count_pixels(image, to_pixel(magenta_sky)); }
    static View deck_view(vec3 offset = vec3(0)) {
        return View::looking_at(offset + vec3(0, 8, 0), offset + vec3(0, 0, -32), {64, 48});
    }
};

TEST_F(WaterPicture, HidesMoreOfWhatIsDeeperAndNothingAbove) {
    scene.add(still_blue).set_local_position({0, 5, 0});
    add_slab({-3, 6, 0}, {2, 8});
    add_slab({-1, 4, 0}, {2, 8});
    add_slab({1, 0, 0}, {2, 8});
    add_slab({3, -5, 0}, {2, 8});
    const Image image = shot(map_view({0, 0}, 8));
    EXPECT_EQ(image.at(8, 32), red_pixel);
    // A 50th is reflected, and the cube of the share of the clarity that is left gets through.
    EXPECT_NEAR(to_color(image.at(24, 32)).r, 0.98f * 0.729f, 0.01f);
    EXPECT_NEAR(to_color(image.at(40, 32)).r, 0.98f * 0.125f, 0.01f);
    EXPECT_TRUE(pixel_near(image.at(56, 32), to_pixel({0, 0, 0.98f})));
}

TEST_F(WaterPicture, FoamsOnlyInTheShallowsOfTerrain) {
    scene.add(painted(flat_terrain({17, 17}, 0, {8, 8}), seabed_red));
    const Node water = scene.add(Water{.shallow_color = {0, 0, 1}, .deep_color = {0, 0, 1}});
    const auto green_at_depth = [&](float depth) {
        water.set_local_position({0, depth, 0});
        return center_of(shot(map_view({0, 0}, 8))).g;
    };
    EXPECT_GT(green_at_depth(0.08f), 180);
    EXPECT_EQ(green_at_depth(1), 0);
    EXPECT_EQ(green_at_depth(-0.01f), 0);
}

TEST_F(WaterPicture, ReachesTheHorizonPastTheFarPlane) {
    scene.add(still_blue);
    const Image image = shot(View::looking_at({0, 30, 0}, {0, 30, -1}, {32, 32}, {.far_plane = 100}));
    EXPECT_EQ(count_magenta(image), 32 * 16);
    EXPECT_EQ(image.at(16, 15), to_pixel(magenta_sky));
}

TEST_F(WaterPicture, MirrorsMoreOfTheSkyAtASlant) {
    scene.environment().sky = {0, 1, 0};
    scene.environment().horizon = {0, 1, 0};
    scene.environment().background.reset();
    scene.add(still_blue);
    const Image image = shot(View::looking_at({0, 2, 0}, {0, 2, -1}, {32, 64}, {.fov = 120_deg}));
    EXPECT_GT(to_color(image.at(16, 32)).g, 0.8f);
    EXPECT_LT(to_color(image.at(16, 63)).g, 0.03f);
}

TEST_F(WaterPicture, ALakeIsARectangleThatTurnsButDoesNotScale) {
    Water lake = still_blue;
    lake.size = {4, 2};
    const Node node = scene.add(lake).set_local_position({1, 3, 0}).turn(90_deg).set_local_scale(3);
    const Image image = shot(map_view({0, 0}, 8));
    EXPECT_EQ(count_magenta(image), 64 * 64 - 32 * 16);
    EXPECT_NE(image.at(40, 17), to_pixel(magenta_sky));
    EXPECT_EQ(water_height(scene, 1, 1.9f), 3);
    EXPECT_EQ(water_height(scene, 2.1f, 0), std::nullopt);

    scene.add(still_blue).set_local_position({0, -1, 0});
    EXPECT_EQ(water_height(scene, 1, 0), 3);
    node.set_visible(false);
    EXPECT_EQ(water_height(scene, 1, 0), -1);
}

TEST_F(WaterPicture, MovesByGameTimeAloneAndIsTheSameFarAway) {
    scene.environment().sky = {1, 1, 1};
    scene.environment().horizon = {1, 1, 1};
    const Node water = scene.add(Water{});
    const Image first = shot(deck_view());
    scene.shared<GameClock>().seconds = 1;
    EXPECT_FALSE(std::ranges::equal(shot(deck_view()).pixels(), first.pixels()));

    scene.shared<GameClock>().seconds = 0;
    const vec3 far_away(1e6f, 0, -1e6f);
    water.set_local_position(far_away);
    EXPECT_TRUE(std::ranges::equal(shot(deck_view(far_away)).pixels(), first.pixels()));
}

TEST_F(WaterPicture, FromWithinItHidesWhatIsFarButNotFromUnderAPool) {
    const Node water = scene.add(still_blue);
    scene.add(box(vec3(1)), unlit(seabed_red)).set_local_position({0, -5, -3});
    const View view = View::looking_at({0, -5, 0}, {0, -5, -1}, {32, 32});
    const Image image = shot(view);
    EXPECT_GT(center_of(image).r, 180);
    EXPECT_GT(center_of(image).b, 100);
    EXPECT_TRUE(pixel_near(image.at(1, 16), blue_pixel));

    water.get<Water>().depth = 2;
    EXPECT_EQ(center_of(shot(view)), red_pixel);
}

TEST_F(WaterPicture, AntialiasedEdgesOfThingsAboveItHaveNoFoamOrGap) {
    Water foaming = still_blue;
    foaming.foam_depth = 1;
    scene.add(foaming);
    add_slab({0, 1, 0}, {3, 3}).turn(20_deg);
    Renderer smooth({.antialiasing = true});
    const Image image = smooth.render(scene, map_view({0, 0}, 8, 32));
    int mixed = 0;
    for (const Pixel pixel : image.pixels()) {
        EXPECT_EQ(pixel.g, 0);
        // Some drivers average the encoded samples, which is darker.
        EXPECT_GT(pixel.r + pixel.b, 245);
        if (pixel.r > 0 && pixel.b > 0) ++mixed;
    }
    EXPECT_GT(mixed, 20);
}

TEST_F(WaterPicture, ReadsItsOwnDepthInAViewport) {
    scene.add(still_blue);
    add_slab({-2, -1, 0}, {4, 8});
    const View view = map_view({0, 0}, 8, 16);
    const Image alone = shot(view);

    FrameList frame;
    build_frame_list(scene, view, frame);
    frame.size = {40, 40};
    frame.views[0].corner = {20, 10};
    renderer.draw(frame);
    const Image inset = renderer.screenshot();
    EXPECT_EQ(inset.at(22, 18), alone.at(2, 8));
    EXPECT_EQ(inset.at(34, 18), alone.at(14, 8));
    EXPECT_NE(alone.at(2, 8), alone.at(14, 8));
}

TEST_F(WaterPicture, BlendedMeshesAndSpritesFadeWithTheirDepth) {
    scene.add(still_blue);
    const Material glass{.color = seabed_red, .shading = Shading::Unlit, .alpha = AlphaMode::Blend};
    const Node pane = scene.add(plane(vec2(2)), glass);
    const Node sprite = scene.add(Sprite{.size = vec2(2), .tint = seabed_red}).rotate({1, 0, 0}, -90_deg);
    for (const auto& [height, shown] : {std::pair(1.0f, 1.0f), {-5.0f, 0.125f}, {-10.0f, 0.0f}}) {
        pane.set_local_position({-2, height, 0});
        sprite.set_local_position({2, height, 0});
        const Image image = shot(map_view({0, 0}, 8));
        EXPECT_NEAR(to_color(image.at(16, 32)).r, shown, 0.01f);
        EXPECT_NEAR(to_color(image.at(48, 32)).r, shown, 0.01f);
    }
}

TEST_F(WaterPicture, FromWithinItShowsBlendedThingsInTheAirOnlySteeplyOverhead) {
    scene.add(still_blue);
    const Node glass = scene.add(box(), {.color = seabed_red, .shading = Shading::Unlit, .alpha = AlphaMode::Blend});
    const auto red_at = [&](vec3 place) {
        glass.set_local_position(place);
        return center_of(shot(View::looking_at({0, -1, 0}, place, {32, 32}))).r;
    };
    EXPECT_GT(red_at({0, 3, -1}), 180);
    EXPECT_EQ(red_at({0, 1, -5}), 0);
    EXPECT_GT(red_at({0, -1, -5}), 180);
}

TEST(WaterChecks, BadValuesAreRefusedAndAddNothing) {
    Scene scene;
    EXPECT_THROW(scene.add(Water{.size = vec2(-1, 1)}), Error);
    EXPECT_THROW(scene.add(Water{.clarity = 0}), Error);
    EXPECT_THROW(scene.add(Water{.ripples = std::numeric_limits<float>::quiet_NaN()}), Error);
    EXPECT_EQ(scene.node_count(), 0);

    scene.add(Water{}).get<Water>().depth = -1;
    DrawList list;
    EXPECT_THROW(build_draw_list(scene, front_view(), list), Error);
}

} // namespace
} // namespace keel::test
