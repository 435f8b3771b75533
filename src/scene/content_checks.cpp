#include "scene/content_checks.hpp"

#include "core/fail.hpp"

namespace keel {

void check_content(const Material& material) {
    const glm::mat3x2& uv = material.uv_transform;
    if (!is_finite(material.color.to_vec4()) || !is_finite(vec4(uv[0], uv[1])) ||
        !is_finite(vec3(uv[2], material.alpha_cutoff))) {
        fail("Material: a value is NaN or infinite");
    }
}

void check_content(const DirectionalLight& light) {
    if (!is_finite(vec4(light.direction, light.intensity)) || !is_finite(light.color.to_vec4())) {
        fail("DirectionalLight: a value is NaN or infinite");
    }
    if (light.direction == vec3(0)) fail("DirectionalLight: the direction is zero");
}

void check_content(const Decal& decal) {
    if (!is_finite(vec2(decal.half_size, decal.rotation.radians())) || !is_finite(decal.tint.to_vec4())) {
        fail("Decal: a value is NaN or infinite");
    }
    if (decal.half_size < 0) fail("Decal: the half-size is negative");
}

void check_content(const Environment& environment) {
    for (const Color color : {environment.ambient, environment.sky, environment.horizon, environment.ground,
                              environment.background.value_or(Color())}) {
        if (!is_finite(color.to_vec4())) fail("Environment: a colour is NaN or infinite");
    }
    if (!(environment.fog_distance >= 0)) fail("Environment: the fog distance is negative or NaN");
    if (!is_finite(vec2(environment.exposure, environment.stars)) || environment.exposure < 0 ||
        environment.stars < 0) {
        fail("Environment: the exposure and the stars must be finite and not negative");
    }
}

} // namespace keel
