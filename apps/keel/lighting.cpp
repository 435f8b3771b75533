#include "lighting.hpp"

#include <keel/scene/light.hpp>

#include <algorithm>
#include <tuple>

namespace keel::cli {
namespace {

/// Neutral, so that colours and metals show as they are.
Environment studio_surroundings(float brightness) {
    const auto grey = [&](float light) { return Color{light * brightness, light * brightness, light * brightness}; };
    return {.sky = grey(0.55f), .horizon = grey(0.8f), .background = rgb(0x6A7C92), .ground = grey(0.2f)};
}

/// About how much of the model's own light falls on it.
float own_illumination(const Model& model, const Box& bounds) {
    const std::vector<mat4> placements = model.placements();
    const float radius = glm::length(bounds.size()) / 2;
    float sum = 0;
    for (const ModelLight& light : model.lights) {
        const float distance = std::max(glm::distance(vec3(placements.at(light.node)[3]), bounds.center()), radius);
        const float peak = light.intensity * std::max({light.color.r, light.color.g, light.color.b});
        sum += light.kind == ModelLight::Kind::Directional ? peak : peak / (distance * distance);
    }
    return sum;
}

} // namespace

Environment around_own_lights(const Model& model, const Box& bounds) {
    constexpr float brightest = 1.5f;
    constexpr float most_dimming = 1e9f;
    constexpr float faint_fill = 0.25f;
    const float dimming = std::clamp(own_illumination(model, bounds) / brightest, 1.0f, most_dimming);
    Environment environment = studio_surroundings(faint_fill * dimming);
    environment.exposure = 1 / dimming;
    return environment;
}

bool is_default(const Environment& environment) {
    const auto parts = [](const Environment& whole) {
        const auto& [ambient, sky, horizon, background, fog_distance, exposure, tone_mapping, ground, stars] = whole;
        return std::tuple(ambient, sky, horizon, background, fog_distance, exposure, tone_mapping, ground, stars);
    };
    return parts(environment) == parts(Environment());
}

Environment light_studio(Node rig) {
    // A key light over the camera's left shoulder and a cool fill from its right.
    rig.add(DirectionalLight{.direction = {0.45f, -0.75f, -0.7f}, .color = {1, 0.97f, 0.92f}, .intensity = 0.6f});
    rig.add(DirectionalLight{
        .direction = {-1, 0.1f, -0.4f}, .color = {0.8f, 0.88f, 1}, .intensity = 0.15f, .shadows = false});
    return studio_surroundings(1);
}

/// A low sun from the west brings out relief, and the flatter the land, the lower it must be.
Environment light_landscape(Node rig, vec3 size) {
    constexpr float lowest_sun = 0.25f;
    constexpr float highest_sun = 0.8f;
    const float steepness = size.y / std::max(size.x, size.z);
    const auto sunlight = [](float sun) { return glm::normalize(vec3(1, -sun, -0.15f)); };
    const vec3 direction = sunlight(std::clamp(steepness * 8, lowest_sun, highest_sun));
    // Level ground is as bright under any of them.
    const float intensity = sunlight(highest_sun).y / direction.y;
    rig.add(DirectionalLight{.direction = direction, .color = {1, 0.96f, 0.88f}, .intensity = intensity});
    return {};
}

} // namespace keel::cli
