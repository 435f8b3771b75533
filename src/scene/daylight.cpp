#include <keel/scene/daylight.hpp>

#include <keel/scene/scene.hpp>

#include "core/fail.hpp"
#include "scene/sun_hour.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace keel {
namespace {

/// The colours for one height of the sun.
struct SkyMood {
    float sun_height; ///< The sine of its elevation.
    Color sky;
    Color horizon;
    Color ground;
    Color light;
    float stars;
};

constexpr float hours_in_day = 24;
constexpr float sunrise_hour = 6;
/// The light is out at this height, where it passes from the sun to the moon.
constexpr float dusk_height = -0.08f;

constexpr Environment noon;
constexpr std::array<SkyMood, 6> sky_moods{{
    {-0.3f, {0.004f, 0.008f, 0.03f}, {0.022f, 0.036f, 0.08f}, {0.006f, 0.008f, 0.014f}, {0.07f, 0.1f, 0.18f}, 1},
    {dusk_height, {0.025f, 0.04f, 0.14f}, {0.3f, 0.14f, 0.17f}, {0.025f, 0.02f, 0.03f}, {0, 0, 0}, 0.3f},
    {0, {0.07f, 0.11f, 0.3f}, {0.85f, 0.33f, 0.16f}, {0.06f, 0.045f, 0.045f}, {0.9f, 0.28f, 0.08f}, 0},
    {0.12f, {0.11f, 0.2f, 0.48f}, {0.95f, 0.55f, 0.28f}, {0.11f, 0.085f, 0.07f}, {1.3f, 0.7f, 0.32f}, 0},
    {0.3f, {0.15f, 0.32f, 0.68f}, {0.72f, 0.72f, 0.74f}, {0.15f, 0.135f, 0.115f}, {1.1f, 0.92f, 0.72f}, 0},
    {0.6f, noon.sky, noon.horizon, noon.ground, {1, 0.97f, 0.92f}, 0},
}};

SkyMood mood_at(float sun_height) {
    const auto above =
        std::ranges::upper_bound(sky_moods.begin() + 1, sky_moods.end() - 1, sun_height, {}, &SkyMood::sun_height);
    const SkyMood& low = *(above - 1);
    const SkyMood& high = *above;
    const float share = std::clamp((sun_height - low.sun_height) / (high.sun_height - low.sun_height), 0.0f, 1.0f);
    return {sun_height,
            mix(low.sky, high.sky, share),
            mix(low.horizon, high.horizon, share),
            mix(low.ground, high.ground, share),
            mix(low.light, high.light, share),
            std::lerp(low.stars, high.stars, share)};
}

vec3 toward_sun_at(float hour) {
    const Angle noon_elevation = degrees(60);
    const Angle risen = degrees(360) * ((std::fmod(hour, hours_in_day) - sunrise_hour) / hours_in_day);
    return {cos(risen), sin(risen) * sin(noon_elevation), sin(risen) * cos(noon_elevation)};
}

} // namespace

Node oldest_sun(const Scene& scene) {
    Node sun;
    scene.each<DirectionalLight>([&](Node node, const DirectionalLight&) {
        if (!sun) sun = node;
    });
    return sun;
}

float hour_shown_by(const DirectionalLight& light, const Environment& environment) {
    const bool is_moon = environment.stars > 0 && light.color.b > light.color.r;
    const vec3 sun = is_moon ? light.direction : -light.direction;
    const float risen = std::atan2(std::copysign(std::hypot(sun.y, sun.z), sun.y), sun.x);
    return glm::mod(sunrise_hour + hours_in_day * glm::degrees(risen) / 360, hours_in_day);
}

Node set_time_of_day(Scene& scene, float hour) {
    if (!std::isfinite(hour)) fail("set_time_of_day: the hour is NaN or infinite");
    const vec3 toward_sun = toward_sun_at(hour);
    const SkyMood mood = mood_at(toward_sun.y);

    Node sun = oldest_sun(scene);
    if (!sun) sun = scene.add(DirectionalLight{}).set_name("Sun");
    auto& light = sun.get<DirectionalLight>();
    // The moon is always full, and so opposite the sun.
    light.direction = toward_sun.y > dusk_height ? -toward_sun : toward_sun;
    light.color = mood.light;

    Environment& environment = scene.environment();
    environment.sky = mood.sky;
    environment.horizon = mood.horizon;
    environment.ground = mood.ground;
    environment.stars = mood.stars;
    return sun;
}

} // namespace keel
