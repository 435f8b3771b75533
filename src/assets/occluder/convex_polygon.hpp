#pragma once

#include <keel/math/types.hpp>

#include <span>
#include <vector>

namespace keel {

/// How far `point` is in front of `plane`, in lengths of its normal.
inline double height_above(const glm::dvec4& plane, const glm::dvec3& point) {
    return glm::dot(glm::dvec3(plane), point) + plane.w;
}

inline glm::dvec4 plane_through(const glm::dvec3& point, const glm::dvec3& normal) {
    return {normal, -glm::dot(normal, point)};
}

glm::dvec3 nearest_on_side(const glm::dvec3& start, const glm::dvec3& end, const glm::dvec3& point);

/// A flat convex polygon in space, or a segment, that planes cut down. It keeps its memory.
class ConvexPolygon {
public:
    void assign(std::span<const glm::dvec3> corners) { corners_.assign(corners.begin(), corners.end()); }
    /// Counter-clockwise about the unit `normal`.
    void assign_square(const glm::dvec3& center, const glm::dvec3& normal, double half_side);
    /// Keeps what is not in front of `plane`.
    void clip(const glm::dvec4& plane);

    bool is_empty() const { return corners_.empty(); }
    std::span<const glm::dvec3> corners() const { return corners_; }
    /// The least that any of it reaches along `direction`.
    double least_along(const glm::dvec3& direction) const;

private:
    std::vector<glm::dvec3> corners_;
    std::vector<glm::dvec3> spare_;
};

} // namespace keel
