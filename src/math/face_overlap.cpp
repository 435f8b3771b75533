#include "math/face_overlap.hpp"

#include <algorithm>
#include <numbers>

namespace keel::precise {

bool overlaps(const Block& a, const Block& b) {
    return glm::all(glm::lessThanEqual(glm::abs(a.center - b.center), a.half + b.half));
}

// By separating axes (Akenine-Möller, "Fast 3D Triangle-Box Overlap Testing").
bool overlaps(const Block& block, const Face& face) {
    const glm::dmat3 corners(face[0] - block.center, face[1] - block.center, face[2] - block.center);
    const auto separates = [&](const Point& axis) {
        const Point along = axis * corners;
        const double reach = glm::dot(block.half, glm::abs(axis));
        return std::min({along.x, along.y, along.z}) > reach || std::max({along.x, along.y, along.z}) < -reach;
    };
    for (const Point& axis : {Point(1, 0, 0), Point(0, 1, 0), Point(0, 0, 1)}) {
        if (separates(axis)) return false;
        for (size_t edge = 0; edge < 3; ++edge) {
            if (separates(glm::cross(axis, face[(edge + 1) % 3] - face[edge]))) return false;
        }
    }
    return !separates(area_normal(face));
}

Cone::Cone(const ViewCone& cone)
    : eye_(cone.eye),
      direction_(glm::normalize(Point(cone.direction))),
      range_(std::min(cone.range, std::numeric_limits<float>::max())) {
    const double half_width = std::min(double{cone.width.radians()} / 2, std::numbers::pi);
    cosine_ = std::cos(half_width);
    sine_ = std::sin(half_width);
}

Block Cone::bounds() const {
    // How far the cone reaches along an axis, given the cosine between that and its own.
    const auto reach = [this](double cosine) {
        constexpr double rounding = 1e-6;
        const double sine = std::sqrt(std::max(1 - cosine * cosine, 0.0));
        const double share = cosine >= cosine_ ? 1 : std::max(cosine * cosine_ + sine * sine_, 0.0);
        return range_ * (share + rounding);
    };
    return Block::between(eye_ - Point(reach(-direction_.x), reach(-direction_.y), reach(-direction_.z)),
                          eye_ + Point(reach(direction_.x), reach(direction_.y), reach(direction_.z)));
}

bool Cone::may_overlap(const Block& block) const {
    const Point offset = block.offset_to(eye_);
    if (glm::dot(offset, offset) > range_ * range_) return false;
    // The cone, widened by the angle that the ball around the block takes up, must hold the ball's centre.
    const Point center = block.center - eye_;
    const double radius = glm::length(block.half);
    const double tangent_squared = glm::dot(center, center) - radius * radius;
    if (tangent_squared <= 0) return true;
    const double tangent = std::sqrt(tangent_squared);
    const bool goes_all_round = sine_ * tangent + cosine_ * radius <= 0;
    return goes_all_round || glm::dot(center, direction_) >= cosine_ * tangent - sine_ * radius;
}

// Of the part of the face that is in range, the point at the least angle is on an edge, on the axis, or at full range.
bool Cone::overlaps(const Face& face) const {
    const Face seen{face[0] - eye_, face[1] - eye_, face[2] - eye_};
    return meets_edge(seen[0], seen[1]) || meets_edge(seen[1], seen[2]) || meets_edge(seen[2], seen[0]) ||
           meets_inside(seen);
}

bool Cone::is_within_angle(const Point& point) const {
    constexpr double rounding = 1e-14;
    return glm::dot(point, direction_) >= (cosine_ - rounding) * glm::length(point);
}

bool Cone::meets_edge(const Point& from, const Point& to) const {
    const double length = glm::distance(from, to);
    if (length == 0) return glm::length(from) <= range_ && is_within_angle(from);
    // Places on the edge's line are measured from its nearest point to the eye.
    const Point along = (to - from) / length;
    const double start = glm::dot(from, along);
    const Point foot = from - along * start;
    const double room = range_ * range_ - glm::dot(foot, foot);
    if (room < 0) return false;
    const double first = std::max(start, -std::sqrt(room));
    const double last = std::min(start + length, std::sqrt(room));
    if (first > last) return false;

    const double ahead = glm::dot(foot, direction_);
    const double least_angle = ahead > 0 ? glm::dot(along, direction_) * glm::dot(foot, foot) / ahead : 0;
    return is_within_angle(foot + along * first) || is_within_angle(foot + along * last) ||
           is_within_angle(foot + along * std::clamp(least_angle, first, last));
}

bool Cone::meets_inside(const Face& face) const {
    const Point area = area_normal(face);
    if (area == Point(0)) return false;
    const Point normal = glm::normalize(area);
    const double height = glm::dot(face[0], normal);
    if (std::abs(height) > range_) return false;
    const Point foot = normal * height;
    if (lies_over(face, normal, foot) && is_within_angle(foot)) return true;

    const double closing = glm::dot(direction_, normal);
    if (height * closing > 0 && height / closing <= range_) {
        return lies_over(face, normal, direction_ * (height / closing));
    }
    const Point sideways = direction_ - normal * closing;
    const Point outward = glm::normalize(glm::length(sideways) > 1e-12 ? sideways : face[1] - face[0]);
    const Point farthest = foot + outward * std::sqrt(range_ * range_ - height * height);
    return lies_over(face, normal, farthest) && is_within_angle(farthest);
}

} // namespace keel::precise
