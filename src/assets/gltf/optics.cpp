#include "assets/gltf/optics.hpp"

#include "core/fail.hpp"

#include <algorithm>
#include <numbers>

namespace keel::gltf {
namespace {

constexpr float half_turn_radians = std::numbers::pi_v<float>;

ModelLight::Kind to_light_kind(const Json& type) {
    const std::string_view name = type.required().text();
    if (name == "directional") return ModelLight::Kind::Directional;
    if (name == "point") return ModelLight::Kind::Point;
    if (name == "spot") return ModelLight::Kind::Spot;
    fail("{} is the unknown kind of light \"{}\"", type.place(), name);
}

/// Exporters leave zeros in cameras that nobody set up, which must not keep the rest of a model from loading.
float positive_or(const Json& value, float fallback) {
    const float number = std::abs(value.number());
    return number > 0 ? number : fallback;
}

/// glTF's far plane may be at infinity, and depth is precise at any ratio.
float far_plane_of(const Json& projection, float near_plane) {
    constexpr float endless_ratio = 1e6f;
    const float given = projection["zfar"].number();
    return given > near_plane ? given : std::max(Lens{}.far_plane, near_plane * endless_ratio);
}

} // namespace

ModelLight read_light(const Json& light) {
    const vec3 color = glm::max(light["color"].numbers(vec3(1)), vec3(0));
    // A white surface under one lux gives off 1/pi, and glTF's viewers show 1 as white.
    ModelLight result{.kind = to_light_kind(light["type"]),
                      .color = {color.r, color.g, color.b},
                      .intensity = std::max(light["intensity"].number(1), 0.0f) / half_turn_radians,
                      .range = std::max(light["range"].number(), 0.0f)};
    if (result.kind != ModelLight::Kind::Spot) return result;

    constexpr Angle narrowest = degrees(0.01f);
    const Json cone = light["spot"];
    result.outer_angle =
        std::clamp(radians(cone["outerConeAngle"].number(half_turn_radians / 4)), narrowest, degrees(90));
    result.inner_angle = std::clamp(radians(cone["innerConeAngle"].number()), Angle{}, result.outer_angle);
    return result;
}

Lens read_lens(const Json& camera) {
    const std::string_view type = camera["type"].required().text();
    Lens lens;
    if (type == "orthographic") {
        const Json projection = camera["orthographic"];
        lens.projection = Projection::Orthographic;
        lens.height = 2 * positive_or(projection["ymag"], lens.height / 2);
        lens.near_plane = projection["znear"].number();
        lens.far_plane = far_plane_of(projection, lens.near_plane);
        return lens;
    }
    if (type != "perspective") fail("{} is of the unknown type \"{}\"", camera.place(), type);
    const Json projection = camera["perspective"];
    const float fov = projection["yfov"].number();
    if (fov > 0 && fov < half_turn_radians) lens.fov = radians(fov);
    lens.near_plane = positive_or(projection["znear"], lens.near_plane);
    lens.far_plane = far_plane_of(projection, lens.near_plane);
    return lens;
}

} // namespace keel::gltf
