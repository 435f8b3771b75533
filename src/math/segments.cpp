#include <keel/math/geometry.hpp>

#include "math/exact.hpp"

#include <algorithm>

namespace keel {
namespace {

Segment3 in_3d(const Segment& segment) {
    return {vec3(segment.from, 0), vec3(segment.to, 0)};
}

bool are_opposite(double a, double b) {
    return (a < 0 && b > 0) || (a > 0 && b < 0);
}

glm::dvec3 extent_of(const Segment3& segment) {
    return glm::dvec3(segment.to) - glm::dvec3(segment.from);
}

vec3 point_along(const Segment3& segment, double share) {
    return {glm::mix(glm::dvec3(segment.from), glm::dvec3(segment.to), std::clamp(share, 0.0, 1.0))};
}

} // namespace

std::optional<vec2> intersection(const Segment& first, const Segment& second) {
    if (contains(second, first.from)) return first.from;

    const double from_side = exact::area(second.from, second.to, first.from);
    const double to_side = exact::area(second.from, second.to, first.to);
    if (are_opposite(from_side, to_side) &&
        are_opposite(exact::area(first.from, first.to, second.from), exact::area(first.from, first.to, second.to))) {
        return vec2(point_along(in_3d(first), from_side / (from_side - to_side)));
    }

    // They do not cross, so they can first meet only at an end.
    std::optional<vec2> earliest;
    if (contains(second, first.to)) earliest = first.to;
    for (const vec2 end : {second.from, second.to}) {
        if (contains(Segment{first.from, earliest.value_or(first.to)}, end)) earliest = end;
    }
    return earliest;
}

vec2 closest_point(const Segment& segment, vec2 point) {
    return {closest_point(in_3d(segment), vec3(point, 0))};
}

vec3 closest_point(const Segment3& segment, vec3 point) {
    if (segment.from == segment.to) return segment.from;
    const glm::dvec3 along = extent_of(segment);
    return point_along(segment, glm::dot(extent_of({segment.from, point}), along) / glm::dot(along, along));
}

Segment closest_points(const Segment& first, const Segment& second) {
    if (const auto shared = intersection(first, second)) return {*shared, *shared};
    const Segment3 gap = closest_points(in_3d(first), in_3d(second));
    return {vec2(gap.from), vec2(gap.to)};
}

Segment3 closest_points(const Segment3& first, const Segment3& second) {
    // Start where the two lines come nearest, or anywhere if they are parallel. One step across and one back then
    // allow for the ends.
    const glm::dvec3 normal = glm::cross(extent_of(first), extent_of(second));
    const double skew = glm::dot(normal, normal);
    const glm::dvec3 between = extent_of({first.from, second.from});
    const double share = skew > 0 ? glm::dot(glm::cross(between, extent_of(second)), normal) / skew : 0;
    const vec3 on_second = closest_point(second, point_along(first, share));
    return {closest_point(first, on_second), on_second};
}

} // namespace keel
