#include <keel/math/random.hpp>
#include <keel/scene/emitter.hpp>
#include <keel/scene/sprite.hpp>

#include "stage.hpp"

namespace keel::test {
namespace {

class ParticleDrawing : public Stage {
protected:
    /// A still square of one colour.
    static Emitter square(Color color, Blend blend = Blend::Alpha) {
        return {.life = 100,
                .speed = 0,
                .variety = 0,
                .start_size = 1,
                .end_size = 1,
                .start_color = color,
                .end_color = color,
                .blend = blend,
                .texture = Image(1, 1, white_pixel)};
    }
    Pixel center_after_a_tick(const View& view = front_view()) {
        update_particles(scene, 0.1f);
        return center_of(shot(view));
    }
};

TEST_F(ParticleDrawing, FacesEveryCameraAtItsSize) {
    burst(scene, {}, square({1, 0, 0}), 1);
    update_particles(scene, 0.1f);
    const Lens lens{.projection = Projection::Orthographic, .height = 2};
    for (const vec3 eye : {vec3(0, 0, 5), vec3(4, 3, -2)}) {
        EXPECT_EQ(count_pixels(shot(View::looking_at(eye, {}, {32, 32}, lens)), red_pixel), 16u * 16);
    }
}

TEST_F(ParticleDrawing, GoesFarToNearAmongSpritesAndBehindMeshes) {
    burst(scene, {0, 0, 1}, square({1, 0, 0}), 1);
    burst(scene, {0, 0, -1}, square({0, 1, 0}), 1);
    EXPECT_EQ(center_after_a_tick(), red_pixel);
    const Node sprite = scene.add(Sprite{.tint = {0, 0, 1}});
    EXPECT_EQ(center_after_a_tick(), red_pixel);
    sprite.get<Sprite>().layer = 1;
    EXPECT_EQ(center_after_a_tick(), blue_pixel);
    scene.add(box(), unlit()).move({0, 0, 3});
    EXPECT_EQ(center_after_a_tick(), white_pixel);
}

TEST_F(ParticleDrawing, AddsLightAndChangesColourOverLife) {
    Emitter fading = square({0.5f, 0.5f, 0.5f}, Blend::Additive);
    fading.life = 0.2f;
    fading.end_color = {0, 0, 0};
    burst(scene, {}, fading, 2);
    EXPECT_TRUE(pixel_near(center_after_a_tick(), white_pixel));
    EXPECT_TRUE(pixel_near(center_after_a_tick(), grey_pixel(0.5f), 2));
    EXPECT_EQ(center_after_a_tick(), black_pixel);
}

TEST_F(ParticleDrawing, MovesSmoothlyBetweenTicksFromTheMomentOfBirth) {
    Emitter rising = square({});
    rising.rate = 2;
    rising.speed = 1;
    rising.spread = {};
    scene.add(rising);
    update_particles(scene, 1);
    DrawList list;
    build_draw_list(scene, front_view(), list, {.blend = 0.25f});
    EXPECT_EQ(list.stats.drawn, 0u);
    build_draw_list(scene, front_view(), list, {.blend = 0.75f});
    ASSERT_EQ(list.stats.drawn, 1u);
    const SpriteQuad& quad = list.sprites.runs[0].sprites[0].quad;
    EXPECT_FLOAT_EQ(quad.corner.y + quad.down.y / 2, 0.25f);
}

TEST_F(ParticleDrawing, CullingChangesNoPixel) {
    Random random(6);
    for (int i = 0; i < 30; ++i) {
        const Emitter emitter = random.pick({Emitter::smoke(), Emitter::sparks(), Emitter::splash()});
        scene.add(emitter).move(random.point_in(Box{vec3(-12), vec3(12)}));
    }
    for (int tick = 0; tick < 10; ++tick) update_particles(scene, 0.1f);
    size_t culled = 0;
    for (int i = 0; i < 4; ++i) {
        const View view = View::looking_at(random.direction() * 8.0f, {}, {48, 32});
        const auto picture = [&](bool culling) {
            DrawList list;
            build_draw_list(scene, view, list, {.blend = 0.3f, .culling = culling});
            culled += renderer.draw(list).culling.frustum_culled;
            return renderer.screenshot();
        };
        const Image all = picture(false);
        EXPECT_LT(count_pixels(all, black_pixel), all.pixels().size());
        EXPECT_EQ(picture(true), all);
    }
    EXPECT_GT(culled, 0u);
}

} // namespace
} // namespace keel::test
