#include <keel/assets/model.hpp>
#include <keel/scene/daylight.hpp>
#include <keel/scene/scene.hpp>
#include <keel/visibility/draw_list.hpp>

#include "support/errors.hpp"
#include "support/near.hpp"

#include <limits>

namespace keel::test {
namespace {

class ListedLights : public ::testing::Test {
protected:
    const DrawList& listed(float blend = 1) {
        build_draw_list(scene, View::looking_at({0, 0, 10}, {0, 0, 0}, {100, 100}), list, {.blend = blend});
        return list;
    }

    Scene scene;
    DrawList list;
};

TEST_F(ListedLights, TheyRideOnTheirNodesBetweenTicks) {
    const Node car = scene.add("car").turn(90_deg).set_local_scale(vec3(3));
    car.add(SpotLight{.direction = {0, 0, -5}, .range = 7});
    scene.begin_tick();
    car.move({2, 0, 0});
    const PlacedLight placed = listed(0.25f).local_lights.at(0);
    EXPECT_TRUE(is_near(placed.position, {0.5f, 0, 0}));
    EXPECT_TRUE(is_near(placed.light.direction, {-1, 0, 0}));
    EXPECT_EQ(placed.light.range, 7);
}

TEST_F(ListedLights, TheyCanBeChangedHiddenAndRemoved) {
    const Node lamp = scene.add(PointLight{.intensity = 4});
    EXPECT_FLOAT_EQ(listed().local_lights.at(0).light.range, 32);
    scene.each<PointLight>([](Node, PointLight& light) { light.intensity = 1; });
    EXPECT_FLOAT_EQ(listed().local_lights.at(0).light.range, 16);
    lamp.set_visible(false);
    EXPECT_TRUE(listed().local_lights.empty());
    EXPECT_TRUE(list.lights.empty()) << "a lamp that is off must not bring the sun";
    lamp.destroy();
    EXPECT_EQ(listed().lights.size(), 1u);
}

TEST_F(ListedLights, OnlyThoseThatReachTheViewAreListed) {
    scene.add(PointLight{.range = 3}).move({0, 0, 14});
    scene.add(SpotLight{.direction = {0, 0, 1}, .range = 50}).move({0, 0, 14});
    scene.add(PointLight{.intensity = 0});
    EXPECT_TRUE(listed().local_lights.empty());
    scene.add(PointLight{.range = 5}).move({0, 0, 14});
    scene.add(SpotLight{.range = 50}).move({0, 0, 14});
    EXPECT_EQ(listed().local_lights.size(), 2u);
}

TEST_F(ListedLights, TheOneThatCastsShadowsComesFirst) {
    scene.add(DirectionalLight{.intensity = 1, .shadows = false});
    scene.add(DirectionalLight{.intensity = 2}).set_visible(false);
    scene.add(DirectionalLight{.intensity = 3});
    scene.add(DirectionalLight{.intensity = 4});
    std::vector<float> order;
    for (const DirectionalLight& light : listed().lights) order.push_back(light.intensity);
    EXPECT_EQ(order, (std::vector<float>{3, 1, 4}));
}

TEST_F(ListedLights, ImpossibleValuesAreRefused) {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    EXPECT_ERROR(scene.add(PointLight{.intensity = nan}), "PointLight: a value is NaN");
    EXPECT_ERROR(scene.add(PointLight{.range = -1}), "the range is negative");
    EXPECT_ERROR(scene.add(SpotLight{.direction = vec3(0)}), "the direction is zero");
    EXPECT_ERROR(scene.add(SpotLight{.outer_angle = 91_deg}), "within 0..90 degrees, not 91");
    EXPECT_ERROR(set_time_of_day(scene, nan), "set_time_of_day");
    EXPECT_EQ(scene.node_count(), 0u);

    scene.add(PointLight{}).get<PointLight>().intensity = -1;
    EXPECT_ERROR(listed(), "the intensity is negative");
    scene.environment().exposure = -1;
    EXPECT_ERROR(listed(), "the exposure");
}

TEST_F(ListedLights, AModelBringsItsLightsAndCameras) {
    Model model{.nodes = {{.name = "sun"}, {.name = "bulb"}, {.name = "torch"}},
                .lights = {{.node = 0, .kind = ModelLight::Kind::Directional, .intensity = 2},
                           {.node = 1, .range = 5},
                           {.node = 2, .kind = ModelLight::Kind::Spot, .outer_angle = 40_deg}},
                .cameras = {{.node = 2, .lens = {.fov = 35_deg}}}};
    scene.add(model);
    EXPECT_TRUE(is_near(listed().lights.at(0).direction, {0, 0, -1}));
    EXPECT_EQ(scene.find("bulb")->get<PointLight>().range, 5);
    EXPECT_EQ(scene.find("torch")->get<SpotLight>().outer_angle, 40_deg);
    EXPECT_EQ(scene.find("torch")->get<Lens>().fov, 35_deg);

    model.lights[1].node = 3;
    EXPECT_ERROR(scene.add(model), "a light is on node 3");
    EXPECT_EQ(scene.node_count(), 4u);
}

TEST_F(ListedLights, TheDayTurnsWithoutAJump) {
    const auto light_on_ground_at = [&](float hour) {
        const auto& light = set_time_of_day(scene, hour).get<DirectionalLight>();
        return -light.direction.y * light.color.g + scene.environment().horizon.g;
    };
    for (int minute = -60; minute < 25 * 60; ++minute) {
        const float hour = static_cast<float>(minute) / 60;
        EXPECT_NEAR(light_on_ground_at(hour), light_on_ground_at(hour + 1.0f / 60), 0.02f) << hour;
    }
    EXPECT_EQ(scene.node_count(), 1u);
    const float at_noon = light_on_ground_at(12);
    EXPECT_GT(at_noon, 8 * light_on_ground_at(0));
    EXPECT_EQ(scene.environment().stars, 1);
    EXPECT_TRUE(is_near(set_time_of_day(scene, 18).get<DirectionalLight>().direction, {1, 0, 0}));
}

} // namespace
} // namespace keel::test
