#include <keel/math/geometry.hpp>

#include "core/fail.hpp"
#include "math/exact.hpp"

namespace keel {
namespace {

/// Radians. No float is exactly a right angle, so a boundary given as an angle is widened by the rounding of a turn.
constexpr double boundary_slack = 1e-6;

/// Twice the areas of the triangles that `point` makes with the edges opposite a, b and c.
glm::dvec3 corner_weights(const Triangle& triangle, vec2 point) {
    return {exact::area(triangle.b, triangle.c, point), exact::area(triangle.c, triangle.a, point),
            exact::area(triangle.a, triangle.b, point)};
}

bool is_on_ray(vec2 start, vec2 through, vec2 point) {
    return contains(Segment{start, through}, point) || (start != through && contains(Segment{start, point}, through));
}

} // namespace

Orientation orientation(vec2 a, vec2 b, vec2 c) {
    const double area = exact::area(a, b, c);
    if (!std::isfinite(area)) fail("orientation: a point is NaN or infinite");
    if (area == 0) return Orientation::Collinear;
    return area > 0 ? Orientation::CounterClockwise : Orientation::Clockwise;
}

bool contains(const Segment& segment, vec2 point) {
    const Rect bounds{glm::min(segment.from, segment.to), glm::max(segment.from, segment.to)};
    return contains(bounds, point) && exact::area(segment.from, segment.to, point) == 0;
}

bool contains(const Triangle& triangle, vec2 point) {
    // The bounds are what cuts a collinear triangle's line down to a segment.
    const auto& [a, b, c] = triangle;
    const Rect bounds{glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))};
    return contains(bounds, point) && exact::signs_agree(corner_weights(triangle, point));
}

bool contains(const Wedge& wedge, vec2 point) {
    const auto& [apex, a, b] = wedge;
    const double opening = exact::area(apex, a, b);
    if (opening == 0) return is_on_ray(apex, a, point) || is_on_ray(apex, b, point);
    return exact::signs_agree({opening, exact::area(apex, a, point), exact::area(apex, point, b)});
}

bool contains(std::span<const vec2> polygon, vec2 point) {
    if (!is_finite(point)) return false;
    bool inside = false;
    for (size_t i = 0; i < polygon.size(); ++i) {
        const vec2 from = polygon[i];
        const vec2 to = polygon[(i + 1) % polygon.size()];
        if (contains(Segment{from, to}, point)) return true;
        const bool ends_above = to.y > point.y;
        const bool crosses_row = ends_above != (from.y > point.y);
        if (crosses_row && ends_above == (exact::area(from, to, point) > 0)) inside = !inside;
    }
    return inside;
}

bool contains(const Sector& sector, vec2 point) {
    if (!contains(Circle{sector.center, sector.radius}, point)) return false;
    if (point == sector.center) return true;
    const double half = double{sector.sweep.radians()} / 2;
    const double bearing = std::atan2(double{point.y} - sector.center.y, double{point.x} - sector.center.x);
    const double off_middle = std::remainder(bearing - sector.start.radians() - half, 2 * std::numbers::pi);
    return std::abs(off_middle) <= std::abs(half) + boundary_slack;
}

bool contains(const ViewCone& cone, vec3 point) {
    return contains(Sphere{cone.eye, cone.range}, point) &&
           angle_between(cone.direction, point - cone.eye).radians() <= cone.width.radians() / 2 + boundary_slack;
}

bool contains(const Rect& rect, vec2 point) {
    return point.x >= rect.min.x && point.x <= rect.max.x && point.y >= rect.min.y && point.y <= rect.max.y;
}

bool contains(const Circle& circle, vec2 point) {
    return overlaps(circle, Circle{point, 0});
}

bool contains(const Box& box, vec3 point) {
    return overlaps(box, Box{point, point});
}

bool contains(const Sphere& sphere, vec3 point) {
    return overlaps(sphere, Sphere{point, 0});
}

std::optional<vec3> barycentric(const Triangle& triangle, vec2 point) {
    const double area = exact::area(triangle.a, triangle.b, triangle.c);
    if (area == 0 || !std::isfinite(area) || !is_finite(point)) return std::nullopt;
    return vec3(corner_weights(triangle, point) / area);
}

} // namespace keel
