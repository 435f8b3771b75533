#include <keel/scene/scene.hpp>
#include <keel/terrain/terrain.hpp>

#include "core/fail.hpp"

namespace keel {
namespace {

/// Calls `visit(terrain, to_world, to_local)` for each visible terrain that has not been scaled to nothing.
template <class Visit>
void each_ground(const Scene& scene, Visit&& visit) {
    scene.each<Terrain>([&](Node node, const Terrain& terrain) {
        if (!node.is_visible()) return;
        const mat4 to_world = node.world_matrix();
        const mat4 to_local = glm::inverse(to_world);
        if (is_finite(to_local)) visit(terrain, to_world, to_local);
    });
}

std::optional<SurfaceHit> raycast_placed(const Terrain& terrain, const mat4& to_local, const Ray& ray, float limit) {
    // The direction is not normalised again, so that a distance means the same in both spaces.
    const auto hit = terrain.raycast({transform_point(to_local, ray.origin), mat3(to_local) * ray.direction}, limit);
    if (!hit) return std::nullopt;
    return SurfaceHit{ray.at(hit->distance), glm::normalize(hit->normal * mat3(to_local)), hit->distance};
}

std::optional<float> height_of_placed(const Terrain& terrain, const mat4& to_world, const mat4& to_local, vec2 spot) {
    const bool upright = to_local[1].x == 0 && to_local[1].z == 0;
    if (upright) {
        const vec3 local = transform_point(to_local, {spot.x, 0, spot.y});
        const auto height = terrain.height_at(local.x, local.z);
        return height ? std::optional(transform_point(to_world, {local.x, *height, local.z}).y) : std::nullopt;
    }
    const Ray downward{{spot.x, terrain.bounds().transformed(to_world).max.y + 1, spot.y}, {0, -1, 0}};
    const auto hit = raycast_placed(terrain, to_local, downward, std::numeric_limits<float>::infinity());
    return hit ? std::optional(hit->point.y) : std::nullopt;
}

} // namespace

std::optional<float> Scene::ground_height(float x, float z) const {
    if (!is_finite(vec2(x, z))) fail("Scene::ground_height: the point is NaN or infinite");
    std::optional<float> highest;
    each_ground(*this, [&](const Terrain& terrain, const mat4& to_world, const mat4& to_local) {
        highest = std::max(highest, height_of_placed(terrain, to_world, to_local, {x, z}));
    });
    return highest;
}

std::optional<SurfaceHit> Scene::raycast_ground(const Ray& ray, float max_distance) const {
    std::optional<SurfaceHit> nearest;
    each_ground(*this, [&](const Terrain& terrain, const mat4&, const mat4& to_local) {
        const auto hit = raycast_placed(terrain, to_local, ray, nearest ? nearest->distance : max_distance);
        if (hit) nearest = hit;
    });
    return nearest;
}

} // namespace keel
