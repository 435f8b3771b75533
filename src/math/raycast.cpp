#include <keel/math/raycast.hpp>

#include "core/fail.hpp"
#include "math/exact.hpp"

#include <algorithm>

namespace keel {
namespace {

void check_cast_ray(const Ray& ray) {
    if (!is_finite(ray.origin) || !is_finite(ray.direction)) fail("raycast: the ray is NaN or infinite");
    if (ray.direction == vec3(0)) fail("raycast: the ray has no direction");
}

std::optional<SurfaceHit> hit_at(const Ray& ray, double distance, const glm::dvec3& normal) {
    if (!(distance >= 0 && distance <= std::numeric_limits<float>::max())) return std::nullopt;
    return SurfaceHit{vec3(glm::dvec3(ray.origin) + glm::dvec3(ray.direction) * distance), vec3(glm::normalize(normal)),
                      static_cast<float>(distance)};
}

struct Crossing {
    double distance;
    glm::dvec3 normal;
};

/// Where a ray's whole line goes into a solid and out again.
struct Passage {
    Crossing enter;
    Crossing leave;
};

std::optional<Passage> passage_through(const Ray& ray, const Box& box) {
    check_cast_ray(ray);
    if (!glm::all(glm::lessThanEqual(box.min, box.max))) return std::nullopt;
    constexpr double endless = std::numeric_limits<double>::infinity();
    Passage passage{{-endless, glm::dvec3(0)}, {endless, glm::dvec3(0)}};
    for (int axis = 0; axis < 3; ++axis) {
        const double to_min = double{box.min[axis]} - ray.origin[axis];
        const double to_max = double{box.max[axis]} - ray.origin[axis];
        const double pace = ray.direction[axis];
        if (pace == 0) {
            if (to_min > 0 || to_max < 0) return std::nullopt;
            continue;
        }
        glm::dvec3 onward(0);
        onward[axis] = glm::sign(pace);
        const double enter = std::min(to_min / pace, to_max / pace);
        const double leave = std::max(to_min / pace, to_max / pace);
        if (enter > passage.enter.distance) passage.enter = {enter, -onward};
        if (leave < passage.leave.distance) passage.leave = {leave, onward};
    }
    if (passage.enter.distance > passage.leave.distance) return std::nullopt;
    return passage;
}

std::optional<Passage> passage_through(const Ray& ray, const Sphere& sphere) {
    check_cast_ray(ray);
    // From the line's nearest point to the centre, which keeps a small, distant sphere from being lost in rounding.
    const glm::dvec3 direction(ray.direction);
    const glm::dvec3 start = glm::dvec3(ray.origin) - glm::dvec3(sphere.center);
    const double pace_squared = glm::dot(direction, direction);
    const double middle = -glm::dot(start, direction) / pace_squared;
    const glm::dvec3 nearest = start + direction * middle;
    const double room = double{sphere.radius} * sphere.radius - glm::dot(nearest, nearest);
    if (!(sphere.radius >= 0 && room >= 0)) return std::nullopt;
    if (sphere.radius == 0) return Passage{{middle, -direction}, {middle, direction}};
    const double half = std::sqrt(room / pace_squared);
    return Passage{{middle - half, nearest - direction * half}, {middle + half, nearest + direction * half}};
}

std::optional<SurfaceHit> first_hit(const Ray& ray, const std::optional<Passage>& passage) {
    if (!passage) return std::nullopt;
    const Crossing& first = passage->enter.distance >= 0 ? passage->enter : passage->leave;
    return hit_at(ray, first.distance, first.normal);
}

std::optional<RayInterval> interval_ahead(const std::optional<Passage>& passage) {
    if (!passage || passage->leave.distance < 0) return std::nullopt;
    return RayInterval{static_cast<float>(passage->enter.distance), static_cast<float>(passage->leave.distance)};
}

} // namespace

std::optional<SurfaceHit> raycast(const Ray& ray, const Plane& plane) {
    check_cast_ray(ray);
    const glm::dvec3 normal(plane.normal);
    const double approach = -glm::dot(normal, glm::dvec3(ray.direction));
    if (approach == 0) return std::nullopt;
    return hit_at(ray, (glm::dot(normal, glm::dvec3(ray.origin)) + plane.offset) / approach, normal);
}

std::optional<SurfaceHit> raycast(const Ray& ray, const Triangle3& triangle) {
    check_cast_ray(ray);
    const auto& [a, b, c] = triangle;
    const auto side = [&](vec3 from, vec3 to) { return exact::passing_side(ray.origin, ray.direction, from, to); };
    const glm::dvec3 sides(side(b, c), side(c, a), side(a, b));
    const double approach = sides.x + sides.y + sides.z;
    if (!exact::signs_agree(sides) || approach == 0) return std::nullopt;

    // Each part of the normal is the area of a shadow, so even the thinnest sliver has one.
    const auto shadow = [&](int u, int v) {
        return exact::area({triangle.a[u], triangle.a[v]}, {triangle.b[u], triangle.b[v]},
                           {triangle.c[u], triangle.c[v]});
    };
    return hit_at(ray, exact::volume(ray.origin, a, b, c) / approach, {shadow(1, 2), shadow(2, 0), shadow(0, 1)});
}

std::optional<SurfaceHit> raycast(const Ray& ray, const Box& box) {
    return first_hit(ray, passage_through(ray, box));
}

std::optional<SurfaceHit> raycast(const Ray& ray, const Sphere& sphere) {
    return first_hit(ray, passage_through(ray, sphere));
}

std::optional<RayInterval> ray_interval(const Ray& ray, const Box& box) {
    return interval_ahead(passage_through(ray, box));
}

std::optional<RayInterval> ray_interval(const Ray& ray, const Sphere& sphere) {
    return interval_ahead(passage_through(ray, sphere));
}

} // namespace keel
