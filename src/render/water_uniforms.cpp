#include "render/water_uniforms.hpp"

#include "scene/water_placement.hpp"

#include <algorithm>
#include <numbers>

namespace keel {
namespace {

/// `length` is in metres, and `bearing` is from the way that the ripples run. The phase is worked out here, in double
/// precision, so that it is as steady far from the origin and after days as at the start.
vec4 water_wave(const View& view, const PlacedWater& placed, double length, Angle bearing) {
    constexpr double gravity = 9.81;
    // Deep water's own pace looks hurried on a surface that does not heave.
    constexpr double pace = 0.55;
    const double frequency = pace * std::sqrt(gravity / (2 * std::numbers::pi * length));
    const glm::dvec2 periods_per_metre = glm::dvec2(-level_axes(placed.yaw + bearing)[1]) / length;
    const glm::dvec3 eye = glm::dvec3(view.eye()) - glm::dvec3(placed.position);
    const double periods = glm::dot(periods_per_metre, glm::dvec2(eye.x, eye.z)) + bearing.degrees() -
                           frequency * placed.water.ripple_speed * placed.seconds;
    return {vec2(periods_per_metre), glm::fract(periods), length};
}

void fill_waves(shader::WaterUniforms& uniforms, const View& view, const PlacedWater& placed, uint32_t count) {
    constexpr double shortest_share = 0.04;
    constexpr Angle fan = degrees(170);
    const double longest = placed.water.ripple_length;
    uniforms.gusts[0] = water_wave(view, placed, 9.7 * longest, degrees(71.3f));
    uniforms.gusts[1] = water_wave(view, placed, 5.3 * longest, degrees(-48.6f));
    for (uint32_t i = 0; i < count; ++i) {
        // Steps of the golden ratio keep waves of like length from running the same way.
        const auto across = static_cast<float>(glm::fract(0.5 + i * std::numbers::phi) - 0.5);
        const double length = longest * std::pow(shortest_share, i / (count - 1.0));
        uniforms.waves[i] = water_wave(view, placed, length, fan * across);
    }
}

/// Zero from within it.
float distance_to_water(const PlacedWater& placed, vec3 eye) {
    const vec3 offset = eye - placed.position;
    const vec2 along = glm::abs(vec2(offset.x, offset.z) * level_axes(placed.yaw));
    const vec2 outside = placed.water.size ? glm::max(along - *placed.water.size / 2.0f, 0.0f) : vec2(0);
    return glm::length(vec3(outside, std::max({offset.y, -offset.y - placed.water.depth, 0.0f})));
}

shader::WaterVeil water_veil(const PlacedWater& placed, vec3 eye) {
    const Water& water = placed.water;
    const glm::mat2 axes = level_axes(placed.yaw);
    const vec2 scale = water.size ? 2.0f / *water.size : vec2(0);
    return {.center = placed.position - eye,
            .inverse_clarity = 1 / water.clarity,
            .x_axis = axes[0] * scale.x,
            .z_axis = axes[1] * scale.y,
            .depth = water.depth,
            .holds_eye = distance_to_water(placed, eye) == 0 ? 1.0f : 0.0f};
}

} // namespace

shader::WaterUniforms water_uniforms(const View& view, const PlacedWater& placed, uint32_t wave_count) {
    constexpr float total_steepness = 0.13f;
    constexpr double surf_frequency = 0.22;
    const Water& water = placed.water;
    const mat4 projection = view.projection_matrix();
    shader::WaterUniforms uniforms{
        .shallow_color = water.shallow_color.to_vec4(),
        .deep_color = water.deep_color.to_vec4(),
        .to_view_depth = {projection[3][3], -projection[3][2], projection[2][3], -projection[2][2]},
        .height = placed.position.y - view.eye().y,
        .inverse_clarity = 1 / water.clarity,
        .inverse_foam_depth = std::isnormal(water.foam_depth) ? 1 / water.foam_depth : 0,
        .steepness = water.ripples * total_steepness / std::sqrt(static_cast<float>(wave_count)),
        .surf_phase = static_cast<float>(glm::fract(surf_frequency * water.ripple_speed * placed.seconds)),
        .near_plane = view.lens().near_plane,
        .deepest = std::max({water.clarity, water.foam_depth, 1.0f})};
    fill_waves(uniforms, view, placed, wave_count);
    return uniforms;
}

uint32_t water_veil_count(const DrawList& list) {
    return std::min(static_cast<uint32_t>(list.waters.size()), shader::max_water_veils);
}

void set_water_veils(shader::ViewUniforms& uniforms, const DrawList& list) {
    const vec3 eye = list.view.eye();
    std::vector<PlacedWater> nearest = list.waters;
    std::ranges::stable_sort(nearest, {}, [&](const PlacedWater& placed) { return distance_to_water(placed, eye); });
    for (uint32_t i = 0; i < water_veil_count(list); ++i) uniforms.water_veils[i] = water_veil(nearest[i], eye);
}

} // namespace keel
