#include "editor/view/snap.hpp"

#include <keel/terrain/terrain.hpp>

namespace keel {

float snapped_to(float value, float step) {
    if (!(step > 0)) return value;
    constexpr double decimals = 1e6;
    const double typed_step = std::max(std::round(step * decimals), 1.0) / decimals;
    // Adding zero turns -0 into 0.
    return static_cast<float>(std::round(value / typed_step) * typed_step) + 0.0f;
}

int facing_axis(const Hit& hit) {
    return hit.node && hit.node.try_get<Terrain>() ? 1 : longest_axis(hit.normal);
}

vec3 snapped_on_surface(const Scene& scene, const Hit& hit, float step, const Subtrees& ignored) {
    if (!(step > 0)) return hit.point;
    const int across = facing_axis(hit);
    vec3 point = hit.point;
    for (int axis = 0; axis < 3; ++axis) {
        if (axis != across) point[axis] = snapped_to(point[axis], step);
    }
    if (!hit.node) return point;
    if (hit.node.try_get<Terrain>()) return {point.x, scene.ground_height(point.x, point.z).value_or(point.y), point.z};
    vec3 outward(0);
    outward[across] = glm::sign(hit.normal[across]);
    const std::optional<Hit> again = first_surface(scene, {point + outward * step, -outward}, ignored);
    if (again && again->node == hit.node && again->distance <= 2 * step) point[across] = again->point[across];
    return point;
}

} // namespace keel
