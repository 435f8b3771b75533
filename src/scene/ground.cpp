#include "scene/ground.hpp"

#include <keel/scene/sculpting.hpp>

#include "core/fail.hpp"
#include "terrain/ground_measures.hpp"

namespace keel {
namespace {

/// Calls `visit(slot, terrain, to_world, to_local)` for each accepted terrain that has not been scaled to nothing.
template <class Visit>
void each_ground(SceneData& scene, const QueryFilter& filter, Visit&& visit) {
    for (const auto& [value, slot, entry] : scene.terrains) {
        if (!value || slot == root_slot || !filter.accepts(slot)) continue;
        const mat4 to_world = scene.poses.fresh(slot).matrix();
        const mat4 to_local = glm::inverse(to_world);
        if (is_finite(to_local)) visit(slot, static_cast<detail::Attached<Terrain>*>(value)->value, to_world, to_local);
    }
}

std::optional<SurfaceHit> raycast_placed(const Terrain& terrain, const mat4& to_local, const Ray& ray, float limit) {
    // The direction is not normalised again, so that a distance means the same in both spaces.
    const auto hit = terrain.raycast({transform_point(to_local, ray.origin), mat3(to_local) * ray.direction}, limit);
    if (!hit) return std::nullopt;
    return SurfaceHit{ray.at(hit->distance), glm::normalize(hit->normal * mat3(to_local)), hit->distance};
}

struct GroundSpot {
    float height;
    vec3 normal;
};

/// An upright terrain's normal is worked out only if it is wanted.
std::optional<GroundSpot> spot_on_placed(const Terrain& terrain, const mat4& to_world, const mat4& to_local, vec2 spot,
                                         bool wants_normal) {
    const bool upright = to_local[1].x == 0 && to_local[1].z == 0;
    if (upright) {
        const vec3 local = transform_point(to_local, {spot.x, 0, spot.y});
        const auto height = terrain.height_at(local.x, local.z);
        if (!height) return std::nullopt;
        const vec3 normal = wants_normal ? *terrain.normal_at(local.x, local.z) * mat3(to_local) : vec3(0);
        return GroundSpot{transform_point(to_world, {local.x, *height, local.z}).y, normal};
    }
    const Ray downward{{spot.x, terrain.bounds().transformed(to_world).max.y + 1, spot.y}, {0, -1, 0}};
    const auto hit = raycast_placed(terrain, to_local, downward, std::numeric_limits<float>::infinity());
    return hit ? std::optional(GroundSpot{hit->point.y, hit->normal}) : std::nullopt;
}

std::optional<GroundSpot> highest_ground(SceneData& scene, vec2 spot, bool wants_normal, std::string_view call) {
    if (!is_finite(spot)) fail("{}: the point is NaN or infinite", call);
    std::optional<GroundSpot> highest;
    each_ground(scene, QueryFilter(scene),
                [&](Slot, const Terrain& terrain, const mat4& to_world, const mat4& to_local) {
                    const auto found = spot_on_placed(terrain, to_world, to_local, spot, wants_normal);
                    if (found && (!highest || found->height > highest->height)) highest = found;
                });
    if (highest && wants_normal) {
        highest->normal = glm::normalize(highest->normal.y < 0 ? -highest->normal : highest->normal);
    }
    return highest;
}

} // namespace

void dab(Node ground, const Brush& brush, vec3 point) {
    ground.get<Terrain>().dab(brush, point, ground.world_matrix());
}

void stroke(Node ground, const Brush& brush, vec3 point, float seconds) {
    ground.get<Terrain>().stroke(brush, point, seconds, ground.world_matrix());
}

std::optional<float> Scene::ground_height(float x, float z) const {
    const auto spot = highest_ground(*data_, {x, z}, false, "Scene::ground_height");
    return spot ? std::optional(spot->height) : std::nullopt;
}

std::optional<vec3> Scene::ground_normal(float x, float z) const {
    const auto spot = highest_ground(*data_, {x, z}, true, "Scene::ground_normal");
    return spot ? std::optional(spot->normal) : std::nullopt;
}

std::optional<Angle> Scene::ground_slope(float x, float z) const {
    const auto spot = highest_ground(*data_, {x, z}, true, "Scene::ground_slope");
    return spot ? std::optional(slope_of_normal(spot->normal)) : std::nullopt;
}

bool ground_blocks(SceneData& scene, vec3 from, vec3 to, const QueryFilter& filter) {
    bool clear = true;
    each_ground(scene, filter, [&](Slot, const Terrain& terrain, const mat4& to_world, const mat4& to_local) {
        // The terrain allows for rounding in its own space, but knows nothing of that in the world.
        const auto lifted = [&](vec3 point) {
            const float allowance = rounding_allowance(point) + rounding_allowance(to_world[3]);
            return transform_point(to_local, point) + vec3(0, allowance / glm::length(vec3(to_world[1])), 0);
        };
        clear = clear && terrain.line_of_sight(lifted(from), lifted(to));
    });
    return !clear;
}

std::optional<Hit> first_ground_along(SceneData& scene, const Ray& ray, float max_distance, const QueryFilter& filter) {
    std::optional<Hit> nearest;
    each_ground(scene, filter, [&](Slot slot, const Terrain& terrain, const mat4&, const mat4& to_local) {
        const auto hit = raycast_placed(terrain, to_local, ray, nearest ? nearest->distance : max_distance);
        if (hit) nearest = Hit{scene.handle(slot), hit->point, hit->normal, hit->distance};
    });
    return nearest;
}

bool Scene::ground_line_of_sight(vec3 from, vec3 to) const {
    if (!is_finite(from) || !is_finite(to)) fail("Scene::ground_line_of_sight: a point is NaN or infinite");
    return !ground_blocks(*data_, from, to, QueryFilter(*data_));
}

std::optional<SurfaceHit> Scene::raycast_ground(const Ray& ray, float max_distance) const {
    const auto hit = first_ground_along(*data_, ray, max_distance, QueryFilter(*data_));
    return hit ? std::optional(SurfaceHit{hit->point, hit->normal, hit->distance}) : std::nullopt;
}

} // namespace keel
