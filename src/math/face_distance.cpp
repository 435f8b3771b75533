#include "math/face_distance.hpp"

#include <algorithm>

namespace keel::precise {
namespace {

/// A gap this narrow is closed. One a thousandth as wide has no direction.
constexpr double closed_gap = 1e-9;

Point nearest_on_edge(const Point& from, const Point& to, const Point& point) {
    const Point along = to - from;
    const double length_squared = glm::dot(along, along);
    if (length_squared == 0) return from;
    return from + along * std::clamp(glm::dot(point - from, along) / length_squared, 0.0, 1.0);
}

/// The nearest pair of points so far, of a face and of a capsule's segment.
struct NearestPair {
    Point on_face{0};
    Point offset{0};
    double distance_squared = std::numeric_limits<double>::infinity();

    void consider(const Point& face_point, const Point& to_segment) {
        const double squared = glm::dot(to_segment, to_segment);
        if (squared < distance_squared) *this = {face_point, to_segment, squared};
    }
};

void consider_edge(const Capsule& capsule, const Point& from, const Point& to, NearestPair& nearest) {
    const Block segment = capsule.widen({capsule.center});
    Point start = capsule.center;
    if (capsule.half_height > 0) {
        // Begin level with where the edge passes nearest, seen from above. A step across and back allows for the ends.
        const Point flat(1, 0, 1);
        const Point along = (to - from) * flat;
        const double length_squared = glm::dot(along, along);
        const double share = length_squared > 0 ? glm::dot(capsule.center - from, along) / length_squared : 0;
        const Point passing = glm::mix(from, to, std::clamp(share, 0.0, 1.0));
        start = passing - segment.offset_to(passing);
    }
    const Point on_edge = nearest_on_edge(from, to, start);
    nearest.consider(on_edge, -segment.offset_to(on_edge));
}

/// The gap, if it is to a point within the face's edges. `normal` is of unit length.
std::optional<Gap> gap_to_inside(const Capsule& capsule, const Face& face, const Point& normal) {
    const double height = glm::dot(capsule.center - face[0], normal);
    const Point way_out = height < 0 ? -normal : normal;
    const Point low_end = capsule.center - Point(0, capsule.half_height * glm::sign(way_out.y), 0);
    const double end_height = std::abs(height) - capsule.half_height * std::abs(way_out.y);
    const bool pierces_plane = end_height < 0;
    const Point foot = pierces_plane ? capsule.center - Point(0, height / normal.y, 0) : low_end - way_out * end_height;
    if (!lies_over(face, normal, foot)) return std::nullopt;
    return Gap{foot, way_out, end_height - capsule.radius};
}

} // namespace

Gap gap_between(const Capsule& capsule, const Face& face) {
    const Point area = area_normal(face);
    const bool is_sliver = area == Point(0);
    const Point normal = is_sliver ? Point(0, 1, 0) : glm::normalize(area);
    NearestPair nearest;
    if (!is_sliver) {
        if (const auto gap = gap_to_inside(capsule, face, normal)) return *gap;
        // A segment that passes through the plane outside the face may still have either end over it.
        for (const double side : {-capsule.half_height, capsule.half_height}) {
            const Point end = capsule.center + Point(0, side, 0);
            const Point offset = normal * glm::dot(end - face[0], normal);
            if (side != 0 && lies_over(face, normal, end)) nearest.consider(end - offset, offset);
        }
    }
    for (size_t edge = 0; edge < 3; ++edge) consider_edge(capsule, face[edge], face[(edge + 1) % 3], nearest);
    const double distance = std::sqrt(nearest.distance_squared);
    return {nearest.on_face, distance > closed_gap / 1000 ? nearest.offset / distance : normal,
            distance - capsule.radius};
}

// The gap between convex shapes is a convex function of the distance moved. So Newton's method never oversteps the
// first touch, and a gap that is not closing never will. A flat side takes one step, and an edge or a corner a few.
std::optional<Touch> first_touch(Capsule capsule, const Point& direction, double limit, const Face& face) {
    constexpr int most_steps = 64;
    const Point start = capsule.center;
    double distance = 0;
    for (int step = 0; distance <= limit; ++step) {
        capsule.center = start + direction * distance;
        const Gap gap = gap_between(capsule, face);
        const double closing = -glm::dot(gap.normal, direction);
        const bool is_closed = gap.width <= closed_gap || step == most_steps;
        if (closing <= (is_closed ? grazing_sine : 0)) break;
        if (is_closed) return Touch{gap, distance};
        // Stopping just short leaves even a point on the side that it came from.
        distance += (gap.width - closed_gap / 2) / closing;
    }
    return std::nullopt;
}

double least_travel(const Capsule& capsule, const Point& direction, const Block& block) {
    constexpr int steps = 3;
    const Block widened = capsule.widen(block);
    const double lead =
        glm::dot(widened.center - capsule.center, direction) + glm::dot(widened.half, glm::abs(direction));
    if (lead < -closed_gap) return std::numeric_limits<double>::infinity();
    double distance = 0;
    for (int step = 0; step < steps; ++step) {
        const Point offset = widened.offset_to(capsule.center + direction * distance);
        const double length = glm::length(offset);
        const double width = length - capsule.radius - 4 * closed_gap;
        if (width <= closed_gap) break;
        const double closing = -glm::dot(offset, direction);
        if (closing <= 0) return std::numeric_limits<double>::infinity();
        distance += width * length / closing;
    }
    return distance;
}

} // namespace keel::precise
