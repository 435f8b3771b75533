#include <keel/scene/animator.hpp>
#include <keel/scene/painter.hpp>
#include <keel/scene/sculpting.hpp>

#include "render/terrain_pictures.hpp"
#include "support/animated_models.hpp"
#include "support/random_scene.hpp"

namespace keel::test {
namespace {

using namespace literals;

/// A black sky, and a sun at 45 degrees that throws shadows toward +X and makes level ground half white.
class Shadows : public ::testing::Test {
protected:
    static constexpr ivec2 size{264, 264};
    static inline const Pixel sunlit = grey_pixel(0.5f);

    Shadows() { scene.environment() = {.ambient = {0, 0, 0}, .background = Color{0, 0, 0}, .tone_mapping = false}; }

    Node add_ground(float width = 40) { return world.add(plane(vec2(width))); }
    /// It shades the ground from -1 to 1 along X and Z.
    Node add_roof(float height, const Material& material = {}) {
        return world.add(plane({2, 2}), material).set_local_position({-height, height, 0});
    }
    /// From beneath any roof, onto the ground from -2 to 2.
    View from_above(float scale = 1) const {
        return {Transform{world.to_world({0, 2, 0}), look_rotation({0, -1, 0}, {0, 0, -1})}.matrix(),
                {.fov = 90_deg, .near_plane = 0.1f * scale},
                size};
    }
    Pixel seen_at(const Image& image, const View& view, vec3 point) const {
        const ivec2 pixel(*view.to_pixel(world.to_world(point)));
        return image.at(pixel.x, pixel.y);
    }
    Pixel middle() { return center_of(renderer.render(scene, from_above())); }

    void expect_roof_shadow(const Image& image, const View& view) const {
        constexpr float blur = 0.3f;
        for (const vec3 way : {vec3(1, 0, 0), vec3(-1, 0, 0), vec3(0, 0, 1), vec3(0, 0, -1)}) {
            EXPECT_EQ(seen_at(image, view, way * (1 - blur)), black_pixel);
            EXPECT_TRUE(pixel_near(seen_at(image, view, way * (1 + blur)), sunlit));
        }
    }

    /// The share of the pixels that shadows darken by more than `tolerance`.
    double share_darkened(const View& view, int tolerance) {
        const Image shaded = renderer.render(scene, view);
        sun.get<DirectionalLight>().shadows = false;
        const Image open = renderer.render(scene, view);
        sun.get<DirectionalLight>().shadows = true;
        double darkened = 0;
        for (size_t i = 0; i < open.pixels().size(); ++i) {
            darkened += open.pixels()[i].g - shaded.pixels()[i].g > tolerance ? 1 : 0;
        }
        return darkened / static_cast<double>(open.pixels().size());
    }

    FrameStats draw(const View& view) {
        DrawList list;
        build_draw_list(scene, view, list);
        return renderer.draw(list);
    }

    /// Two frames with no shadows drop them.
    void forget_maps() {
        for (int frame = 0; frame < 2; ++frame) renderer.render(Scene(), front_view());
    }

    size_t caster_triangles() {
        const FrameStats stats = draw(from_above());
        const auto pass = std::ranges::find(stats.passes, "shadows", &PassStats::name);
        return pass == stats.passes.end() ? 0 : pass->triangles;
    }

    static RendererOptions plain(ShadowOptions shadows = {.quality = ShadowQuality::Low}) {
        return {.antialiasing = false, .anisotropy = false, .shadows = shadows};
    }

    Scene scene;
    Node world = scene.add();
    Node sun = scene.add(DirectionalLight{.direction = {1, -1, 0}, .intensity = std::sqrt(0.5f)});
    Renderer renderer{plain()};
};

TEST_F(Shadows, EdgesAreWhereGeometrySaysAtAnyScaleAndPlace) {
    add_ground();
    add_roof(3);
    for (const float scale : {1.0f, 0.001f, 300.0f}) {
        SCOPED_TRACE(scale);
        world.set_local_scale(scale);
        expect_roof_shadow(renderer.render(scene, from_above(scale)), from_above(scale));
    }
    world.set_local_scale(1).set_local_position({30000, -7000, 50000});
    expect_roof_shadow(renderer.render(scene, from_above()), from_above());
    expect_roof_shadow(Renderer(plain({.quality = ShadowQuality::High})).render(scene, from_above()), from_above());
}

TEST_F(Shadows, OrthographicViewsHaveThemFromAnyDistance) {
    add_ground(2000);
    add_roof(30);
    for (const vec3 eye : {vec3(0, 5, 5), vec3(3000, 2000, 1000), vec3(0, 30, 100)}) {
        const View view = View::looking_at(eye, {0, 0, 0}, size, {.projection = Projection::Orthographic, .height = 4});
        expect_roof_shadow(renderer.render(scene, view), view);
    }
}

TEST_F(Shadows, ACasterThatIsOffScreenOrOccludedStillCasts) {
    add_ground();
    const Node distant = add_roof(5000);
    EXPECT_EQ(draw(from_above()).culling.drawn, 1U);
    expect_roof_shadow(renderer.screenshot(), from_above());
    distant.destroy();

    add_roof(3);
    world.add(box({12, 30, 0.5f}), unlit()).set_local_position({-6.6f, 0, 4});
    const View view = View::looking_at({0, 5, 8}, {0, 1, 0}, size, {.fov = 70_deg});
    EXPECT_EQ(draw(view).culling.occlusion_culled, 1U);
    EXPECT_EQ(seen_at(renderer.screenshot(), view, {0, 0, 0}), black_pixel);
}

TEST_F(Shadows, MirroredTurnedAndPaintedMeshesCast) {
    add_ground();
    const Node roof = add_roof(3).set_local_scale({-1, 1, 1});
    EXPECT_EQ(middle(), black_pixel);
    roof.rotate({1, 0, 0}, 180_deg);
    EXPECT_EQ(middle(), black_pixel);
    roof.set_visible(false);
    EXPECT_TRUE(pixel_near(middle(), sunlit));
    scene.draw().mesh(triangle({-5, 3, 2}, {-1, 3, 2}, {-3, 3, -2}));
    EXPECT_EQ(middle(), black_pixel);
}

TEST_F(Shadows, WhatIsUnlitBlendedOrExcusedCastsNone) {
    add_ground();
    add_roof(3, unlit());
    add_roof(4, {.color = {1, 1, 1, 0.5f}});
    add_roof(5, {.casts_shadow = false});
    EXPECT_TRUE(pixel_near(middle(), sunlit));
}

TEST_F(Shadows, LightPassesThroughTheHolesOfAMask) {
    Image half_clear({16, 1});
    for (int x = 0; x < 16; ++x) half_clear.at(x, 0) = x < 8 ? white_pixel : Pixel{255, 255, 255, 0};
    add_ground();
    add_roof(3, {.texture = Texture(half_clear), .alpha = AlphaMode::Mask});
    const Image image = renderer.render(scene, from_above());
    EXPECT_EQ(seen_at(image, from_above(), {-0.6f, 0, 0}), black_pixel);
    EXPECT_TRUE(pixel_near(seen_at(image, from_above(), {0.5f, 0, 0}), sunlit));
}

TEST_F(Shadows, ASkinnedMeshCastsWhereItsPoseIs) {
    add_ground(8);
    const Node post = world.add(jointed_post()).set_local_position({-54, 3, 0}).set_local_scale({1, 1, 8});
    EXPECT_TRUE(pixel_near(middle(), sunlit));
    post.play("Leave", {.loop = false});
    scene.begin_tick();
    advance_animations(scene, 1);
    EXPECT_EQ(middle(), black_pixel);
}

TEST_F(Shadows, AShadowStartsAtTheFootOfItsCaster) {
    add_ground(8);
    world.add(box({0.02f, 1.5f, 2})).set_local_position({0, 0.75f, 0});
    EXPECT_EQ(seen_at(renderer.render(scene, from_above()), from_above(), {0.08f, 0, 0}), black_pixel);
}

TEST_F(Shadows, PlanesAndSpheresDoNotShadeThemselves) {
    const Node ground = add_ground(10000);
    const View across = View::looking_at({0, 2, 6}, {0, 0, 0}, size);
    for (const float slope : {5.0f, 1.0f, 0.2f, 0.03f}) {
        sun.get<DirectionalLight>() = {.direction = {1, -slope, 0.4f}, .intensity = 0.3f + 0.3f / slope};
        EXPECT_EQ(share_darkened(across, 1), 0) << slope;
    }
    ground.destroy();
    world.add(sphere(3));
    sun.get<DirectionalLight>() = {.direction = {1, -0.5f, -0.3f}};
    EXPECT_EQ(share_darkened(across, 8), 0);
}

TEST_F(Shadows, HillsShadeValleysButNotTheirOwnSunnySides) {
    // A ridge 300 m high along Z, with sides of 45 degrees, on a rippled plain 4 km wide.
    constexpr int samples = 129;
    constexpr float cell = 32;
    std::vector<float> heights;
    for (int index = 0; index < samples * samples; ++index) {
        const vec2 at = vec2(ivec2(index % samples, index / samples) - samples / 2) * cell;
        heights.push_back(std::max(300 - std::abs(at.x), 0.0f) + 8 * std::sin(at.x / 170) * std::sin(at.y / 90));
    }
    world.add(painted(Terrain(ivec2(samples), heights, vec2(cell))));
    sun.get<DirectionalLight>() = {.direction = {1, -0.25f, 0}, .intensity = 2};

    const View overhead = View::looking_at({0, 3000, 100}, {0, 0, 0}, size);
    const Image image = renderer.render(scene, overhead);
    EXPECT_EQ(seen_at(image, overhead, {700, 0, 0}), black_pixel);
    EXPECT_GT(seen_at(image, overhead, {1400, 0, 0}).g, 120);
    const View valley = View::looking_at({700, 30, 1000}, {700, 0, 0}, size, {.fov = 30_deg});
    EXPECT_EQ(seen_at(renderer.render(scene, valley), valley, {700, 0, 500}), black_pixel);
    EXPECT_EQ(share_darkened(View::looking_at({-1900, 40, 0}, {-900, 0, 300}, size), 4), 0);
}

TEST_F(Shadows, AMovingCameraMovesNoShadow) {
    world.set_local_position({8192, 0, -4096});
    add_ground(2000);
    add_roof(30).turn(25_deg);
    // Each step is one whole pixel, which is no whole number of texels, and the steps cross several places of the
    // cascade.
    constexpr float pixel = 1.0f / 16;
    const auto picture = [&](int step) {
        return renderer.render(scene, map_view({8192 + pixel * static_cast<float>(step), -4096}, 64 * pixel));
    };
    const Image first = picture(0);
    EXPECT_EQ(center_of(first), black_pixel);
    for (const int step : {1, 2, 3, 17, 31}) {
        const Image moved = picture(step);
        int worst = 0;
        for (int y = 0; y < 64; ++y) {
            for (int x = 0; x + step < 64; ++x)
                worst = std::max(worst, std::abs(moved.at(x, y).g - first.at(x + step, y).g));
        }
        EXPECT_LE(worst, 2) << step;
    }
}

TEST_F(Shadows, ALongShadowHasNoGapsBetweenCascadesAndFadesOut) {
    add_ground(2000);
    world.add(plane({60, 2000})).set_local_position({-200, 200, 0});
    const View view = View::looking_at({0, 8, 0}, {0, 0, -20}, size);
    const Image whole = renderer.render(scene, view);
    const int farthest_row = static_cast<int>(view.to_pixel({0, 0, -300})->y);
    for (int y = farthest_row; y < size.y; ++y) EXPECT_EQ(whole.at(size.x / 2, y), black_pixel) << y;

    const Image cut = Renderer(plain({.quality = ShadowQuality::Low, .max_distance = 30})).render(scene, view);
    EXPECT_EQ(seen_at(cut, view, {0, 0, -20}), black_pixel);
    EXPECT_TRUE(pixel_near(seen_at(cut, view, {0, 0, -26}), grey_pixel(0.26f), 25));
    EXPECT_TRUE(pixel_near(seen_at(cut, view, {0, 0, -32}), sunlit));
    EXPECT_ERROR(Renderer(plain({.max_distance = 0})), "max_distance must be above 0");
}

TEST_F(Shadows, AKeptCascadeGivesThePixelsOfAFreshOne) {
    const Node ground = world.add(painted(Terrain(ivec2(33), std::vector(33 * 33, 0.0f), vec2(0.5f))));
    const Node roof = add_roof(3);
    EXPECT_GT(caster_triangles(), 0U);
    EXPECT_EQ(caster_triangles(), 0U);

    const auto expect_fresh = [&](const char* change) {
        const Image before = renderer.screenshot();
        const Image kept = renderer.render(scene, from_above());
        EXPECT_FALSE(std::ranges::equal(kept.pixels(), before.pixels())) << change;
        forget_maps();
        EXPECT_TRUE(std::ranges::equal(kept.pixels(), renderer.render(scene, from_above()).pixels())) << change;
    };
    roof.move({0, 0, 0.5f});
    expect_fresh("moved");
    roof.set_mesh(plane({1, 2}));
    expect_fresh("reshaped");
    dab(ground, {.tool = BrushTool::Raise, .radius = 1.5f, .strength = 5}, {-4, 0, -1.5f});
    expect_fresh("sculpted");
}

TEST_F(Shadows, PartlyRedrawnCascadesOfRandomScenesEqualFreshOnes) {
    for (uint32_t seed = 0; seed < 4; ++seed) {
        RandomScene changing(seed, {.props = 20});
        const View view = changing.view();
        for (int frame = 0; frame < 3; ++frame) {
            renderer.render(changing.scene, view);
            changing.step();
        }
        const Image kept = renderer.render(changing.scene, view);
        forget_maps();
        EXPECT_EQ(renderer.render(changing.scene, view), kept) << seed;
    }
}

TEST_F(Shadows, AViewWithNothingLitDrawsNone) {
    world.add(plane({40, 40}), unlit());
    add_roof(3);
    EXPECT_EQ(caster_triangles(), 0U);
}

} // namespace
} // namespace keel::test
