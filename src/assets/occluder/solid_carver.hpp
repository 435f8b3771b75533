#pragma once

#include "assets/occluder/closed_part.hpp"
#include "assets/occluder/convex_polygon.hpp"

namespace keel {

/// A convex solid about a seed, cut down until the triangles it is given are all outside it.
/// It works in a space that has the seed at its origin, and in which the part's bounds are a cube of side 1.
class SolidCarver {
public:
    /// A place that the solid should hold, in the mesh's space, and how much that matters.
    struct Wish {
        glm::dvec3 point;
        int weight;
    };

    /// Sooner than gain another face, it moves a face in by up to the share `give` of its distance from the seed.
    SolidCarver(const ClosedPart& part, const glm::dvec3& seed, std::span<const Wish> wishes, double give,
                size_t most_faces);

    /// The nearest triangles should be excluded first.
    double distance_to(const TriangleCorners& triangle) const;
    void exclude(const TriangleCorners& triangle);

    /// Whether it had to move a face further than `give` allows, for want of more.
    bool ran_out_of_faces() const { return ran_out_of_faces_; }
    bool holds(const glm::dvec3& point) const;
    /// Clear of every excluded triangle by more than `rounding`. Nothing if that leaves too little.
    std::optional<Hull> hull(double rounding) const;

private:
    /// The solid is where `dot(normal, point)` is less than `distance`.
    struct Side {
        glm::dvec3 normal;
        double distance;
        double first_distance;
    };

    glm::dvec3 local(const glm::dvec3& point) const { return (point - seed_) * scale_; }
    std::array<glm::dvec3, 3> local(const TriangleCorners& triangle) const;
    bool is_beyond_a_side(const std::array<glm::dvec3, 3>& corners);
    Side side_against_piece(const glm::dvec3& normal) const;
    Side best_new_side(const std::array<glm::dvec3, 3>& corners) const;
    int loss_to(const Side& side) const;

    glm::dvec3 seed_;
    glm::dvec3 scale_;
    double give_;
    size_t most_faces_;
    std::vector<Side> sides_;
    std::vector<Wish> wishes_; // Those that no side ruled out when it was added.
    ConvexPolygon piece_;      // What is inside of the triangle in hand.
    size_t last_side_ = 0;
    bool ran_out_of_faces_ = false;
};

} // namespace keel
