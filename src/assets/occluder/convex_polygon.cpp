#include "assets/occluder/convex_polygon.hpp"

#include <algorithm>
#include <limits>

namespace keel {

glm::dvec3 nearest_on_side(const glm::dvec3& start, const glm::dvec3& end, const glm::dvec3& point) {
    const glm::dvec3 along = end - start;
    const double reach = glm::dot(point - start, along);
    return reach <= 0 ? start : start + along * std::min(reach / glm::dot(along, along), 1.0);
}

void ConvexPolygon::assign_square(const glm::dvec3& center, const glm::dvec3& normal, double half_side) {
    const glm::dvec3 other = std::abs(normal.x) < std::abs(normal.y) ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, 0);
    const glm::dvec3 right = glm::normalize(glm::cross(other, normal)) * half_side;
    const glm::dvec3 up = glm::cross(normal, right);
    corners_ = {center - right - up, center + right - up, center + right + up, center - right + up};
}

void ConvexPolygon::clip(const glm::dvec4& plane) {
    if (std::ranges::none_of(corners_, [&](const glm::dvec3& corner) { return height_above(plane, corner) > 0; }))
        return;
    spare_.clear();
    glm::dvec3 start = corners_.back();
    double start_height = height_above(plane, start);
    for (const glm::dvec3& end : corners_) {
        const double end_height = height_above(plane, end);
        if ((start_height < 0 && end_height > 0) || (start_height > 0 && end_height < 0)) {
            spare_.push_back(start + (end - start) * (start_height / (start_height - end_height)));
        }
        if (end_height <= 0) spare_.push_back(end);
        start = end;
        start_height = end_height;
    }
    corners_.swap(spare_);
}

double ConvexPolygon::least_along(const glm::dvec3& direction) const {
    double least = std::numeric_limits<double>::infinity();
    for (const glm::dvec3& corner : corners_) least = std::min(least, glm::dot(corner, direction));
    return least;
}

} // namespace keel
