#pragma once

#include <keel/math/shapes.hpp>

#include <optional>

// Each `raycast` gives the first point of the surface at or after the ray's origin, so from inside a solid, the way
// out. All of these throw if the ray is not finite or has no direction.
namespace keel {

struct Triangle3 {
    vec3 a{0};
    vec3 b{0};
    vec3 c{0};
};

/// From either side, with the plane's own normal. A ray that is parallel to the plane misses, even within it.
std::optional<SurfaceHit> raycast(const Ray& ray, const Plane& plane);
/// From either side, with the normal of the counter-clockwise one. Whether it hits is exact and edges count, so no ray
/// slips between triangles that share an edge or a corner. A ray within the triangle's plane misses.
std::optional<SurfaceHit> raycast(const Ray& ray, const Triangle3& triangle);
/// The normal points outward.
std::optional<SurfaceHit> raycast(const Ray& ray, const Box& box);
std::optional<SurfaceHit> raycast(const Ray& ray, const Sphere& sphere);

/// The distances along a ray between which it is within a solid. `enter` is negative if it starts inside.
struct RayInterval {
    float enter = 0;
    float leave = 0;
};

/// Nothing if the ray misses, or the solid is wholly behind it.
std::optional<RayInterval> ray_interval(const Ray& ray, const Box& box);
std::optional<RayInterval> ray_interval(const Ray& ray, const Sphere& sphere);

} // namespace keel
