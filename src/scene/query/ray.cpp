#include "scene/ground.hpp"
#include "scene/query/argument_checks.hpp"
#include "scene/query/ray_frame.hpp"
#include "scene/query/ray_kernel.hpp"

#include <keel/math/view.hpp>

#include <tuple>

namespace keel {
namespace {

std::optional<Hit> first_hit_along(SceneData& scene, const Ray& ray, float max_distance, const QueryFilter& filter) {
    if (scene.terrains.empty()) return first_mesh_hit(scene, ray, max_distance, filter);

    const std::optional<Hit> hit = first_mesh_hit(scene, ray, max_distance, filter);

    const Ray unit_ray{ray.origin, glm::normalize(RayFrame(ray).step)};
    std::optional<Hit> ground = first_ground_along(scene, unit_ray, hit ? hit->distance : max_distance, filter);
    if (!ground || (hit && hit->distance <= ground->distance)) return hit;
    if (glm::dot(ground->normal, unit_ray.direction) > 0) ground->normal = -ground->normal;
    return ground;
}

bool is_line_clear(SceneData& scene, vec3 from, vec3 to, const QueryFilter& filter) {
    check_query_vector(from, "a point", "Scene::line_of_sight");
    check_query_vector(to, "a point", "Scene::line_of_sight");
    if (!is_finite(to - from)) fail("Scene::line_of_sight: the points are too far apart");
    if (from == to) return true;
    // One order for both, so that two things always agree on whether they see each other.
    if (std::tie(to.x, to.y, to.z) < std::tie(from.x, from.y, from.z)) std::swap(from, to);
    return !ground_blocks(scene, from, to, filter) && !meshes_block(scene, from, to, filter);
}

} // namespace

std::optional<Hit> Scene::raycast(const Ray& ray, const Query& query) const {
    constexpr const char* call = "Scene::raycast";
    check_query_vector(ray.origin, "the origin", call);
    check_query_vector(ray.direction, "the direction", call);
    if (ray.direction == vec3(0)) fail("{}: the ray has no direction", call);
    check_query_limit(query.max_distance, "max_distance", call);
    return first_hit_along(*data_, ray, query.max_distance, QueryFilter(*data_, query, call));
}

std::optional<Hit> Scene::pick(const View& view, vec2 pixel, const Query& query) const {
    constexpr const char* call = "Scene::pick";
    if (!is_finite(pixel)) fail("{}: the pixel is NaN or infinite", call);
    check_query_limit(query.max_distance, "max_distance", call);
    const QueryFilter filter(*data_, query, call);

    const Ray ray = view.ray_through(pixel);
    const Lens& lens = view.lens();
    const float depth_per_metre = -(mat3(view.view_matrix()) * ray.direction).z;
    const float depth_of_origin = lens.projection == Projection::Perspective ? 0 : lens.near_plane;
    const float start = (lens.near_plane - depth_of_origin) / depth_per_metre;
    const float end = std::min(query.max_distance, (lens.far_plane - depth_of_origin) / depth_per_metre);
    if (!(depth_per_metre > 0 && start <= end && is_finite(ray.at(start)))) return std::nullopt;

    std::optional<Hit> hit = first_hit_along(*data_, {ray.at(start), ray.direction}, end - start, filter);
    if (hit) hit->distance += start;
    return hit;
}

bool Scene::line_of_sight(vec3 from, vec3 to, const Query& query) const {
    return is_line_clear(*data_, from, to, QueryFilter(*data_, query, "Scene::line_of_sight"));
}

bool Scene::line_of_sight(Node from, Node to, const Query& query) const {
    constexpr const char* call = "Scene::line_of_sight";
    if (!from || !to) fail("{}: a node is empty or has been destroyed", call);
    QueryFilter filter(*data_, query, call);
    filter.ignore(from, call);
    filter.ignore(to, call);
    return is_line_clear(*data_, from.world_position(), to.world_position(), filter);
}

} // namespace keel
