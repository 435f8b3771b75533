#pragma once

#include <keel/math/shapes.hpp>

#include <array>

// Shapes in doubles, in which a mesh's vertices are placed in the world with no rounding that a float could show.
namespace keel::precise {

using Point = glm::dvec3;

/// Beyond all that floats can place, yet safe to multiply by any of them.
inline constexpr double endless = 1e150;

/// Counter-clockwise from the front.
using Face = std::array<Point, 3>;

/// Twice as long as the face's area. Zero for a sliver, whose plane is lost in rounding.
inline Point area_normal(const Face& face) {
    constexpr double least_sine_squared = 1e-22;
    const Point first = face[1] - face[0];
    const Point second = face[2] - face[0];
    const Point normal = glm::cross(first, second);
    const double least = least_sine_squared * glm::dot(first, first) * glm::dot(second, second);
    return glm::dot(normal, normal) > least ? normal : Point(0);
}

/// Whether the point is in the face when seen along `normal`, which points to its front.
inline bool lies_over(const Face& face, const Point& normal, const Point& point) {
    for (size_t edge = 0; edge < 3; ++edge) {
        if (glm::dot(glm::cross(face[(edge + 1) % 3] - face[edge], point - face[edge]), normal) < 0) return false;
    }
    return normal != Point(0);
}

/// An axis-aligned box.
struct Block {
    Point center{0};
    Point half{0};

    static Block between(const Point& min, const Point& max) { return {(min + max) * 0.5, (max - min) * 0.5}; }
    static Block of(const Box& box) { return between(box.min, box.max); }
    /// With room for its own rounding.
    static Block around(const Face& face) {
        return between(glm::min(glm::min(face[0], face[1]), face[2]), glm::max(glm::max(face[0], face[1]), face[2]))
            .padded();
    }

    Block padded() const {
        constexpr double rounding = 1e-13;
        return {center, half + (half + glm::abs(center)) * rounding};
    }

    /// From the nearest point of the block to `point`.
    Point offset_to(const Point& point) const {
        const Point from_center = point - center;
        return from_center - glm::clamp(from_center, -half, half);
    }
};

/// All within `radius` of an upright segment. With no height it is a sphere.
struct Capsule {
    Point center{0};
    double radius = 0;
    double half_height = 0; ///< Of the segment.

    /// The block that the centre is as far from as the segment is from `block`.
    Block widen(const Block& block) const { return {block.center, block.half + Point(0, half_height, 0)}; }
};

} // namespace keel::precise
