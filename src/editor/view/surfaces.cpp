#include "editor/view/surfaces.hpp"

#include <keel/math/raycast.hpp>
#include <keel/scene/water.hpp>

#include "editor/edits.hpp"

namespace keel {
namespace {

/// A level plane seen at less than this slope is as good as the horizon.
constexpr float shallowest_landing = 0.01f;

std::optional<Hit> first_solid(const Scene& scene, Ray ray, const Subtrees& ignored) {
    // A query ignores one subtree, so the ray starts again at each ignored thing that it meets.
    constexpr int most_restarts = 256;
    constexpr float nudge = 1e-5f;
    const vec3 origin = ray.origin;
    Node passed;
    for (int restart = 0; restart < most_restarts; ++restart) {
        std::optional<Hit> hit = scene.raycast(ray, {.ignore = passed});
        if (!hit) break;
        hit->distance = glm::distance(origin, hit->point);
        passed = is_in_level(hit->node) ? ignored.top_of(hit->node) : hit->node;
        if (!passed) return hit;
        ray.origin = hit->point + ray.direction * (restart == 0 ? 0 : nudge * (1 + glm::length(hit->point)));
    }
    return std::nullopt;
}

std::optional<Hit> hit_on_axis_plane(const Ray& ray, int axis, float level) {
    if (std::abs(ray.direction[axis]) < shallowest_landing) return std::nullopt;
    Hit hit{.normal = vec3(0), .distance = (level - ray.origin[axis]) / ray.direction[axis]};
    if (hit.distance < 0) return std::nullopt;
    hit.point = ray.at(hit.distance);
    hit.point[axis] = level;
    hit.normal[axis] = -glm::sign(ray.direction[axis]);
    return hit;
}

std::optional<Hit> hit_on_water(Node node, const Water& water, const Ray& ray) {
    std::optional<Hit> hit = hit_on_axis_plane(ray, 1, node.world_position().y);
    if (!hit) return std::nullopt;
    hit->node = node;
    if (!water.size) return hit;
    const ShownExtent sheet = own_extent(node);
    const vec3 local = glm::abs(transform_point(glm::inverse(sheet.matrix), hit->point));
    return local.x <= sheet.box.max.x && local.z <= sheet.box.max.z ? hit : std::nullopt;
}

} // namespace

std::optional<Hit> first_surface(const Scene& scene, const Ray& ray, const Subtrees& ignored) {
    std::optional<Hit> first = first_solid(scene, ray, ignored);
    scene.each<Water>([&](Node node, const Water& water) {
        if (!node.is_visible() || !is_in_level(node) || ignored.top_of(node)) return;
        const std::optional<Hit> hit = hit_on_water(node, water, ray);
        if (hit && (!first || hit->distance < first->distance)) first = hit;
    });
    return first;
}

std::optional<Hit> landing_of(const Scene& scene, const Ray& ray, const Subtrees& ignored) {
    if (const std::optional<Hit> hit = first_surface(scene, ray, ignored)) return hit;
    constexpr float rounding = 1e-5f;
    const bool is_along_z = glm::length(vec2(ray.direction)) < rounding;
    return hit_on_axis_plane(ray, is_along_z ? 2 : 1, 0);
}

} // namespace keel
