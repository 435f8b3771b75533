#include <keel/math/random.hpp>
#include <keel/scene/scene.hpp>
#include <keel/visibility/draw_list.hpp>

#include "support/near.hpp"
#include "support/simd_targets.hpp"

#include <algorithm>

namespace keel::test {
namespace {

struct PlainQuad {
    SpriteQuad quad;
    std::pair<int, float> order;
};

/// A sprite somewhere around the origin. Returns its quad if the view may see it.
std::optional<PlainQuad> add_random_sprite(Scene& scene, Random& random, const View& view) {
    const Sprite sprite{.size = {random.range(0.5f, 3), random.range(0.5f, 3)},
                        .pivot = {random.range(0, 1), random.range(0, 1)},
                        .layer = random.integer(-2, 2),
                        .flip_x = random.chance(0.5f)};
    const Node node = scene.add(sprite).move(random.direction() * 20.0f).look_at(random.direction());
    if (random.chance(0.2f)) {
        node.destroy();
        return std::nullopt;
    }
    const vec2 size(sprite.flip_x ? -sprite.size.x : sprite.size.x, sprite.size.y);
    const Box local{vec3(-sprite.pivot, 0), vec3(1.0f - sprite.pivot, 0)};
    const mat4 world = node.world_matrix() * Transform{.scale = vec3(size, 1)}.matrix();
    if (!view.frustum().may_see(local, world)) return std::nullopt;
    const vec3 corner = transform_point(world, {local.min.x, local.max.y, 0}) - view.eye();
    return PlainQuad{{corner, vec3(world[0]), -vec3(world[1])}, {sprite.layer, node.world_position().z}};
}

TEST(SpritePlacement, MatchesPlainArithmeticInPlaceOrderAndCulling) {
    on_every_simd_target([] {
        const View view = View::looking_at({3, 1, 30}, {3, 1, 0}, {160, 90}, {.fov = 40_deg});
        Scene scene;
        Random random(5);
        std::vector<PlainQuad> expected;
        for (int i = 0; i < 2500; ++i) {
            if (const auto quad = add_random_sprite(scene, random, view)) expected.push_back(*quad);
        }
        std::ranges::stable_sort(expected, {}, &PlainQuad::order);

        DrawList list;
        build_draw_list(scene, view, list);
        ASSERT_EQ(list.stats.drawn, expected.size());
        EXPECT_GT(list.stats.frustum_culled, 500u);
        auto next = expected.begin();
        for (const SpriteRun& run : list.sprites.runs) {
            for (const PlacedSprite& sprite : run.sprites) {
                const SpriteQuad& plain = next++->quad;
                ASSERT_TRUE(is_near(mat3(sprite.quad.corner, sprite.quad.across, sprite.quad.down),
                                    mat3(plain.corner, plain.across, plain.down)));
            }
        }
    });
}

} // namespace
} // namespace keel::test
