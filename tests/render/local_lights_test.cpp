#include <keel/math/random.hpp>

#include "render/terrain_pictures.hpp"

namespace keel::test {
namespace {

/// White, level ground in the dark.
class LocalLights : public Stage {
protected:
    LocalLights() { ground = scene.add(painted(flat_terrain({3, 3}, 0, vec2(100)))); }

    Pixel ground_at(vec2 place) { return center_of(shot(map_view(place, 0.01f, 3))); }

    /// What every light of the scene gives to a point of the ground, by the formulas of KHR_lights_punctual.
    Color summed_light(vec3 point) const {
        vec4 sum(0);
        const auto add = [&](Node node, const auto& light, float in_cone) {
            const vec3 offset = node.world_position() - point;
            const float distance = glm::length(offset);
            const float window = std::max(1 - std::pow(distance / light.range, 4.0f), 0.0f);
            const float incidence = std::max(offset.y / distance, 0.0f);
            sum += light.color.to_vec4() * (light.intensity * window * incidence * in_cone / (distance * distance));
        };
        scene.each<PointLight>([&](Node node, const PointLight& light) { add(node, light, 1); });
        scene.each<SpotLight>([&](Node node, const SpotLight& light) {
            const float along = glm::dot(light.direction, glm::normalize(point - node.world_position()));
            const float share = (along - cos(light.outer_angle)) / (cos(light.inner_angle) - cos(light.outer_angle));
            add(node, light, std::pow(std::clamp(share, 0.0f, 1.0f), 2.0f));
        });
        return {sum.r, sum.g, sum.b};
    }

    void expect_summed_light(const View& view) {
        const Image image = shot(view);
        int lit = 0;
        for (int index = 0; index < image.width() * image.height(); ++index) {
            const ivec2 pixel(index % image.width(), index / image.width());
            const Ray ray = view.ray_through(vec2(pixel) + 0.5f);
            const Pixel expected =
                to_pixel(summed_light(ray.origin - ray.direction * (ray.origin.y / ray.direction.y)));
            ASSERT_TRUE(pixel_near(image.at(pixel.x, pixel.y), expected, 3)) << pixel.x << ", " << pixel.y;
            lit += expected != black_pixel ? 1 : 0;
        }
        EXPECT_GT(lit, image.width() * image.height() / 3);
    }

    Node ground;
};

TEST_F(LocalLights, APointLightFallsWithTheSquareOfDistanceAndEndsAtItsRange) {
    const Node lamp = scene.add(PointLight{.intensity = 2, .range = 1000}).move({0, 2, 0});
    EXPECT_TRUE(pixel_near(ground_at({0, 0}), {188, 188, 188}));
    EXPECT_TRUE(pixel_near(ground_at({2, 0}), grey_pixel(2.0f / 8 * std::sqrt(0.5f))));
    lamp.get<PointLight>().range = 2.5f;
    EXPECT_TRUE(pixel_near(ground_at({0, 0}), grey_pixel(0.5f * (1 - 0.4096f))));
    EXPECT_EQ(ground_at({1.6f, 0}), black_pixel);
}

TEST_F(LocalLights, ASpotFadesBetweenItsAngles) {
    const SpotLight spot{
        .direction = {0, -1, 0}, .intensity = 1, .range = 99, .inner_angle = 0_deg, .outer_angle = 60_deg};
    const Node lamp = scene.add(spot).move({0, 1, 0});
    EXPECT_TRUE(pixel_near(ground_at({0, 0}), white_pixel));
    // The cosine is 0.8, which is 0.6 of the way in; and the cosine's cube is what distance and incidence leave.
    EXPECT_TRUE(pixel_near(ground_at({0.75f, 0}), grey_pixel(0.36f * 0.512f)));
    EXPECT_EQ(ground_at({1.75f, 0}), black_pixel);
    lamp.get<SpotLight>().inner_angle = 70_deg;
    EXPECT_TRUE(pixel_near(ground_at({0.75f, 0}), grey_pixel(0.512f)));
    EXPECT_EQ(ground_at({1.75f, 0}), black_pixel);
}

TEST_F(LocalLights, TheGridGivesWhatSummingEveryLightGives) {
    const vec3 far_out(3000, 0, -2000);
    ground.move(far_out);
    Random random(6);
    for (int i = 0; i < 320; ++i) {
        const Color color{random.range(0, 1), random.range(0, 1), random.range(0, 1)};
        const float range = i % 50 == 0 ? 30 : random.range(1, 5);
        const Node node =
            i % 3 == 0 ? scene.add(SpotLight{random.direction(), color, 1, range, 10_deg, random.range(25_deg, 90_deg)})
                       : scene.add(PointLight{color, 0.6f, range});
        node.move(far_out + random.point_in(Box{{-20, 0.7f, -20}, {20, 2, 20}}));
    }
    expect_summed_light(map_view({far_out.x, far_out.z}, 44, 24));
    expect_summed_light(View::looking_at(far_out + vec3(3, 9, 12), far_out + vec3(0, 0, 4), {24, 24}));
}

TEST_F(LocalLights, PastTheLimitTheFaintestAreLeftOut) {
    for (int i = 0; i < 1000; ++i) {
        scene.add(PointLight{.intensity = 1e-3f, .range = 0.5f}).move({0, 5 + static_cast<float>(i) / 10, 0});
    }
    scene.add(PointLight{.intensity = 2}).move({0, 2, 0});
    EXPECT_TRUE(pixel_near(ground_at({0, 0}), {188, 188, 188}));
}

TEST_F(LocalLights, ToneMappingBendsOnlyWhatIsBright) {
    scene.add(DirectionalLight{.direction = {0, -1, 0}, .color = {0.75f, 0.5f, 0.01f}, .shadows = false});
    Environment& environment = scene.environment();
    environment.tone_mapping = true;
    EXPECT_TRUE(pixel_near(ground_at({0, 0}), to_pixel({0.75f, 0.5f, 0.01f})));

    // A peak of 3 becomes 1 - 0.24^2 / (3 + 0.24 - 0.76), and the colour goes 1 - 1 / (0.15 * (3 - that) + 1) to grey.
    environment.exposure = 4;
    const float peak = 0.97677f;
    const Color scaled{peak, peak * 2 / 3, peak * 0.04f / 3};
    EXPECT_TRUE(pixel_near(ground_at({0, 0}), to_pixel(mix(scaled, {peak, peak, peak}, 0.23283f))));

    environment.tone_mapping = false;
    EXPECT_TRUE(pixel_near(ground_at({0, 0}), to_pixel({1, 1, 0.04f})));
}

} // namespace
} // namespace keel::test
