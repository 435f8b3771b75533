#include "visibility/shadow_cascades.hpp"

#include <keel/math/random.hpp>
#include <keel/math/rotation.hpp>

#include <gtest/gtest.h>

namespace keel::test {
namespace {

const ShadowSurvey wide_world_survey{.casters = {vec3(-1e5f), vec3(1e5f)}, .nearest = 1, .farthest = 1e4f};

View random_shadowed_view(Random& random, const Lens& lens) {
    const vec3 eye = random.point_in(Box{vec3(-20000), vec3(20000)});
    return {Transform{eye, look_rotation(random.direction(), random.direction())}.matrix(), lens, {320, 180}};
}

TEST(ShadowCascades, NoMoveOrTurnOfTheCameraMovesATexel) {
    Random random(1);
    const mat3 axes = light_axes(random.direction());
    for (const Projection projection : {Projection::Perspective, Projection::Orthographic}) {
        const auto random_fit = [&] {
            return fit_cascades(random_shadowed_view(random, {.projection = projection}), axes, wide_world_survey, {});
        };
        const CascadeFit first = random_fit();
        ASSERT_EQ(first.cascades.size(), 4U);
        for (int round = 0; round < 50; ++round) {
            const CascadeFit fit = random_fit();
            ASSERT_EQ(fit.cascades.size(), 4U);
            for (size_t i = 0; i < fit.cascades.size(); ++i) {
                EXPECT_EQ(fit.cascades[i].texel, first.cascades[i].texel);
                const vec3 point = fit.view_of(fit.cascades[i]).eye();
                const glm::dvec3 shift =
                    fit.texels_to(fit.cascades[i], point) - first.texels_to(first.cascades[i], point);
                EXPECT_LT(glm::length(shift - glm::round(shift)), 1e-6);
            }
        }
    }
}

TEST(ShadowCascades, EachHoldsAllThatItShades) {
    Random random(2);
    for (int round = 0; round < 200; ++round) {
        const Lens lens{.projection = random.pick({Projection::Perspective, Projection::Orthographic}),
                        .fov = degrees(random.range(5, 150)),
                        .height = random.range(1, 100),
                        .near_plane = 0.1f};
        const View view = random_shadowed_view(random, lens);
        const CascadeFit fit = fit_cascades(view, light_axes(random.direction()), wide_world_survey, {.side = 256});
        float begin = 0;
        for (const Cascade& cascade : fit.cascades) {
            const Ray ray =
                view.ray_through(vec2(view.size()) * vec2(random.integer(0, 2), random.integer(0, 2)) / 2.0f);
            const float start = lens.projection == Projection::Perspective ? 0 : fit.origin - lens.near_plane;
            for (const float distance : {begin, cascade.handover_end}) {
                const glm::dvec3 texels = glm::abs(fit.texels_to(cascade, ray.at(start + distance)));
                EXPECT_LT(std::max({texels.x, texels.y, texels.z}), 128 - 4) << round;
            }
            begin = cascade.handover_begin;
        }
    }
}

TEST(ShadowCascades, AsTheEyeRisesTheDistanceGrowsSmoothlyAndOnlyIdleCascadesGo) {
    const View view = View::looking_at({0, 0, 0}, {0, -1, -1}, {320, 180});
    ShadowSurvey survey = wide_world_survey;
    survey.farthest = 1e6f;
    CascadeFit before = fit_cascades(view, mat3(1), survey, {});
    int dropped = 0;
    while (survey.nearest < 300) {
        survey.nearest *= 1.01f;
        const CascadeFit fit = fit_cascades(view, mat3(1), survey, {});
        EXPECT_NEAR(fit.fade_end / before.fade_end, 1.005, 0.0051);
        if (fit.cascades[0].texel != before.cascades[0].texel) {
            ++dropped;
            EXPECT_EQ(fit.cascades[0].texel, before.cascades[1].texel);
            EXPECT_GE(survey.nearest, before.cascades[0].handover_end);
        }
        before = fit;
    }
    EXPECT_EQ(dropped, 3);
}

TEST(ShadowCascades, ASmallSceneGetsOneThatFitsIt) {
    const ShadowSurvey survey{.casters = {vec3(0), vec3(0.01f)}, .nearest = 0.2f, .farthest = 0.21f};
    const CascadeFit fit = fit_cascades(View::looking_at({0, 0, 0.2f}, {0, 0, 0}, {320, 180}), mat3(1), survey, {});
    ASSERT_EQ(fit.cascades.size(), 1U);
    EXPECT_LT(fit.cascades[0].texel * fit.side, 0.017);
}

} // namespace
} // namespace keel::test
