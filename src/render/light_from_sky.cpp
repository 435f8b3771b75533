#include "render/light_from_sky.hpp"

#include <algorithm>

namespace keel {
namespace {

/// The eye discounts the colour of the light around it, so a sky at its full blue would tint everything too much.
vec3 paled(Color color, float saturation) {
    const vec3 full(color.to_vec4());
    const float luminance = glm::dot(full, vec3(0.2126f, 0.7152f, 0.0722f));
    return glm::mix(vec3(luminance), full, saturation);
}

} // namespace

void set_light_from_sky(shader::ViewUniforms& uniforms, const Environment& environment) {
    constexpr float horizon_share = 0.2f;
    constexpr float saturation = 0.45f;
    constexpr float unblocked_share = 0.75f;
    const vec3 ground(environment.ground.to_vec4());
    const vec3 from_above =
        unblocked_share * paled(mix(environment.sky, environment.horizon, horizon_share), saturation);
    const vec3 from_below = unblocked_share * ground;
    const vec3 natural = (from_above + from_below) / 2.0f;

    const float replaced = std::clamp(environment.ambient.a, 0.0f, 1.0f);
    const vec3 ambient = glm::mix(natural, vec3(environment.ambient.to_vec4()), replaced);
    uniforms.ambient = vec4(ambient, 0);
    uniforms.ambient_tilt = vec4((from_above - natural) * (1 - replaced), 0);

    // Reflections follow an ambient light that was set: they dim with a darker one, and gain what a brighter one adds.
    const vec3 dimming = glm::clamp(ambient / glm::max(natural, 1e-9f), 0.0f, 1.0f);
    const vec3 added = glm::max(ambient - natural, 0.0f);
    const auto mirrored = [&](vec3 color) { return vec4(color * dimming + added, 0); };
    uniforms.mirrored_sky = mirrored(paled(environment.sky, saturation));
    uniforms.mirrored_horizon = mirrored(paled(environment.horizon, saturation));
    uniforms.mirrored_ground = mirrored(ground);
}

} // namespace keel
