#include "inspector/light_panel.hpp"

#include <keel/scene/light.hpp>

namespace keel {
namespace {

void edit_brightness(Panel& panel, std::string_view heading, Color& color, float& intensity, float step) {
    panel.heading(heading);
    panel.color("Colour", color);
    panel.number("Intensity", intensity, {.step = step, .min = 0});
}

void edit_light_direction(Panel& panel, vec3& direction) {
    vec3 edited = direction;
    if (panel.vector("Direction", edited, {.step = 0.01f}) && edited != vec3(0)) direction = edited;
}

} // namespace

void edit_lights(Panel& panel, Node node) {
    if (auto* light = node.try_get<DirectionalLight>()) {
        edit_brightness(panel, "Directional light", light->color, light->intensity, 0.01f);
        edit_light_direction(panel, light->direction);
        panel.checkbox("Shadows", light->shadows);
    }
    if (auto* light = node.try_get<PointLight>()) {
        edit_brightness(panel, "Point light", light->color, light->intensity, 0.1f);
        panel.number("Range", light->range, {.min = 0});
    }
    if (auto* light = node.try_get<SpotLight>()) {
        constexpr NumberOptions up_to_right_angle{.step = 0.5f, .min = 0, .max = 90};
        edit_brightness(panel, "Spot light", light->color, light->intensity, 0.5f);
        panel.number("Range", light->range, {.min = 0});
        edit_light_direction(panel, light->direction);
        panel.angle("Inner", light->inner_angle, up_to_right_angle);
        panel.angle("Outer", light->outer_angle, up_to_right_angle);
    }
}

void edit_environment(Panel& panel, Environment& environment) {
    panel.color("Sky", environment.sky);
    panel.color("Horizon", environment.horizon);
    panel.color("Ground", environment.ground);
    panel.slider("Stars", environment.stars, 0, 1);
    bool lit_by_sky = environment.ambient.a <= 0;
    if (panel.checkbox("Sky light", lit_by_sky)) environment.ambient.a = lit_by_sky ? 0 : 1;
    if (!lit_by_sky) panel.color("Ambient", environment.ambient);
    panel.number("Fog", environment.fog_distance, {.step = 2, .min = 0});
    panel.number("Exposure", environment.exposure, {.step = 0.01f, .min = 0});
    panel.checkbox("Tone map", environment.tone_mapping);
}

} // namespace keel
