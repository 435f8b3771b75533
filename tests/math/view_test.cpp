#include <keel/math/view.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"

namespace keel::test {
namespace {

TEST(View, RaysAndPixelsAgreeWithTheFrustum) {
    for (const Projection projection : {Projection::Perspective, Projection::Orthographic}) {
        const View view =
            View::looking_at({5, 6, 7}, {0, 1, 0}, {800, 300}, {.projection = projection, .far_plane = 50});
        const auto sees = [&](vec2 pixel, float distance) {
            const vec3 point = view.ray_through(pixel).at(distance);
            EXPECT_TRUE(is_near(view.to_pixel(point).value(), pixel, 0.01f));
            return view.frustum().may_see({point, point});
        };
        EXPECT_TRUE(is_near(view.to_pixel({0, 1, 0}).value(), {400, 150}, 0.01f));
        EXPECT_LT(view.to_pixel({0, 2, 0})->y, 150);
        EXPECT_TRUE(sees({1, 1}, 20) && sees({799, 299}, 20));
        EXPECT_FALSE(sees({-1, 1}, 20) || sees({1, -1}, 20) || sees({801, 1}, 20) || sees({1, 301}, 20));
        EXPECT_FALSE(sees({400, 150}, 51));
    }
}

TEST(View, DepthIsReversed) {
    const View view(mat4(1), {.near_plane = 2, .far_plane = 100}, {64, 64});
    const auto depth_at = [&](float distance) {
        const vec4 clip = view.projection_matrix() * vec4(0, 0, -distance, 1);
        return clip.z / clip.w;
    };
    EXPECT_NEAR(depth_at(2), 1, 1e-6f);
    EXPECT_NEAR(depth_at(100), 0, 1e-6f);
    EXPECT_EQ(view.to_pixel({0, 0, 1}), std::nullopt);
}

TEST(View, RefusesAnImpossibleCamera) {
    EXPECT_ERROR(View(mat4(1), {.fov = 180_deg}, {1, 1}), "field of view");
    EXPECT_ERROR(View(mat4(1), {.near_plane = 0}, {1, 1}), "near plane");
    EXPECT_ERROR(View(mat4(1), {.near_plane = 5, .far_plane = 5}, {1, 1}), "far plane");
    EXPECT_ERROR(View(mat4(0), {}, {1, 1}), "scale is zero");
    EXPECT_TRUE(is_finite(View(mat4(1), {}, {0, 0}).projection_matrix()));
}

} // namespace
} // namespace keel::test
