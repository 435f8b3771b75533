#include "visibility/collect_lights.hpp"

#include <keel/scene/scene.hpp>

#include "scene/content_checks.hpp"

#include <algorithm>

namespace keel {
namespace {

/// NaN if the node is flattened along it.
vec3 world_direction(const mat4& world, vec3 direction) {
    return glm::normalize(glm::dmat3(mat3(world)) * glm::dvec3(direction));
}

/// Calls `visit(light, world matrix)` for each visible light of one kind. Returns how many there are, hidden or not.
template <class Light>
size_t each_visible_light(const Scene& scene, float blend, const auto& visit) {
    size_t count = 0;
    scene.each<Light>([&](Node node, const Light& light) {
        check_content(light);
        ++count;
        if (node.is_visible()) visit(light, node.drawn_matrix(blend));
    });
    return count;
}

bool may_reach(const Frustum& frustum, vec3 position, const SpotLight& light) {
    const auto is_beyond = [&](const Plane& plane) { return plane.distance_to(position) < -light.range; };
    if (std::ranges::any_of(frustum.planes, is_beyond)) return false;
    const Box reach = reach_of(light);
    return frustum.may_see({position + reach.min, position + reach.max});
}

size_t collect_local_lights(const Scene& scene, DrawList& list) {
    // Far past any scene, and still finite when squared.
    constexpr float longest_range = 1e12f;
    list.local_lights.clear();
    const Frustum frustum = list.view.frustum();
    const auto add = [&](vec3 position, SpotLight light) {
        const float visible = visible_range(light, list.environment.exposure);
        if (!(visible > 0) || !is_finite(position) || !is_finite(light.direction)) return;
        light.range = std::min(light.range > 0 ? light.range : visible, longest_range);
        if (may_reach(frustum, position, light)) list.local_lights.push_back({position, light});
    };
    const auto add_point = [&](const PointLight& light, const mat4& world) {
        add(world[3], {.color = light.color,
                       .intensity = light.intensity,
                       .range = light.range,
                       .inner_angle = degrees(180),
                       .outer_angle = degrees(180)});
    };
    const auto add_spot = [&](SpotLight light, const mat4& world) {
        light.direction = world_direction(world, light.direction);
        add(world[3], light);
    };
    const size_t points = each_visible_light<PointLight>(scene, list.options.blend, add_point);
    return points + each_visible_light<SpotLight>(scene, list.options.blend, add_spot);
}

} // namespace

void collect_lights(const Scene& scene, DrawList& list) {
    std::vector<DirectionalLight>& lights = list.lights;
    lights.clear();
    const auto add = [&](DirectionalLight light, const mat4& world) {
        light.direction = world_direction(world, light.direction);
        if (is_finite(light.direction)) lights.push_back(light);
    };
    const size_t directional = each_visible_light<DirectionalLight>(scene, list.options.blend, add);
    if (directional + collect_local_lights(scene, list) == 0) add({}, mat4(1));

    const auto caster = std::ranges::find(lights, true, &DirectionalLight::shadows);
    if (caster != lights.end()) std::rotate(lights.begin(), caster, caster + 1);
}

Box reach_of(const SpotLight& placed) {
    const float cosine = cos(placed.outer_angle);
    const float sine = sin(placed.outer_angle);
    // How far the cone goes along an axis, given the cosine between that axis and its own.
    const auto extent = [&](float along) {
        if (along >= cosine) return placed.range;
        return placed.range * std::max(along * cosine + std::sqrt(std::max(1 - along * along, 0.0f)) * sine, 0.0f);
    };
    const vec3 axis = placed.direction;
    return {-vec3(extent(-axis.x), extent(-axis.y), extent(-axis.z)), {extent(axis.x), extent(axis.y), extent(axis.z)}};
}

float visible_range(const SpotLight& light, float exposure) {
    constexpr float faintest = 1.0f / 256;
    const float brightest = std::max({light.color.r, light.color.g, light.color.b, 0.0f});
    return std::sqrt(brightest * light.intensity * exposure / faintest);
}

} // namespace keel
