#include <keel/math/geometry.hpp>

#include "core/fail.hpp"

namespace keel {
namespace {

// A 2D shape is the slice at Z = 0 of a 3D one, so each test is written once.

Sphere as_sphere(const Circle& circle) {
    return {vec3(circle.center, 0), circle.radius};
}

Box as_box(const Rect& rect) {
    return {vec3(rect.min, 0), vec3(rect.max, 0)};
}

} // namespace

vec2 closest_point(const Rect& rect, vec2 point) {
    return {closest_point(as_box(rect), vec3(point, 0))};
}

vec3 closest_point(const Box& box, vec3 point) {
    if (box.is_empty()) fail("closest_point: the shape is empty, with its min beyond its max");
    return glm::clamp(point, box.min, box.max);
}

bool overlaps(const Sphere& a, const Sphere& b) {
    const glm::dvec3 between = glm::dvec3(a.center) - glm::dvec3(b.center);
    const double reach = double{a.radius} + b.radius;
    return a.radius >= 0 && b.radius >= 0 && glm::dot(between, between) <= reach * reach;
}

bool overlaps(const Box& a, const Box& b) {
    return !a.is_empty() && !b.is_empty() && glm::all(glm::lessThanEqual(a.min, b.max)) &&
           glm::all(glm::lessThanEqual(b.min, a.max));
}

bool overlaps(const Sphere& sphere, const Box& box) {
    return !box.is_empty() && contains(sphere, closest_point(box, sphere.center));
}

bool overlaps(const Circle& a, const Circle& b) {
    return overlaps(as_sphere(a), as_sphere(b));
}

bool overlaps(const Rect& a, const Rect& b) {
    return overlaps(as_box(a), as_box(b));
}

bool overlaps(const Circle& circle, const Rect& rect) {
    return overlaps(as_sphere(circle), as_box(rect));
}

bool overlaps(const Segment& segment, const Circle& circle) {
    return contains(circle, closest_point(segment, circle.center));
}

bool overlaps(const Segment& segment, const Rect& rect) {
    if (as_box(rect).is_empty()) return false;
    // One that passes right through must cross a diagonal.
    return contains(rect, segment.from) || contains(rect, segment.to) ||
           intersection(segment, {rect.min, rect.max}).has_value() ||
           intersection(segment, {{rect.min.x, rect.max.y}, {rect.max.x, rect.min.y}}).has_value();
}

} // namespace keel
