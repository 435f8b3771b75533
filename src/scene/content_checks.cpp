#include "scene/content_checks.hpp"

#include "assets/material_maps.hpp"
#include "core/fail.hpp"

namespace keel {

namespace {

void check_uv_mapping(const glm::mat3x2& transform, int uv_set) {
    if (!is_finite(vec4(transform[0], transform[1])) || !is_finite(transform[2])) {
        fail("Material: a value is NaN or infinite");
    }
    if (uv_set != 0 && uv_set != 1) fail("Material: a UV set must be 0 or 1, not {}", uv_set);
}

void check_material_share(const char* name, float share) {
    if (!(share >= 0 && share <= 1)) fail("Material: {} must be from 0 to 1, not {}", name, share);
}

} // namespace

void check_content(const Material& material) {
    if (!is_finite(material.color.to_vec4()) || !is_finite(material.emissive.to_vec4()) ||
        !is_finite(vec2(material.alpha_cutoff, material.normal_scale))) {
        fail("Material: a value is NaN or infinite");
    }
    check_material_share("metallic", material.metallic);
    check_material_share("roughness", material.roughness);
    check_material_share("occlusion_strength", material.occlusion_strength);
    check_uv_mapping(material.uv_transform, material.uv_set);
    for (const TextureMap* map : maps_of(material)) check_uv_mapping(map->uv_transform, map->uv_set);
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
