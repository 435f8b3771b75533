#pragma once

#include "assets/occluder/hull.hpp"
#include "visibility/occlusion/cell_view.hpp"

namespace keel {

/// The points of the picture, in cells, at which `dot(line, vec3(x, y, 1))` is not negative.
using HalfPlane = glm::dvec3;

/// A hull where a node has put it, and how far what the GPU draws of it may be from what is worked out here.
struct PlacedHull {
    /// `matrix` is relative to the eye, and `extent` is the bounds of the whole mesh.
    PlacedHull(const CellView& view, const Hull& shape, const Affine& matrix, const Box& extent, bool mirrored);

    /// How deep a point of the hull may seem to the depth test.
    float deepest_seeming(float depth) const { return depth + depth_error + depth * depth * depth_error_growth; }
    /// Points of the hull no deeper than this seem nearer than `depth`.
    float surely_nearer_than(float depth) const { return 2 * depth - deepest_seeming(depth); }

    const Hull* hull;
    /// From the hull's space, as the rows of CellView.
    vec4 x_row;
    vec4 y_row;
    vec4 w_row;
    vec4 depth_row;
    /// 1 or -1. With it, `cross(start, end)` of a front face's edge, each as (x, y, w), is positive inside the face.
    /// Negate it to count the back faces instead.
    float handedness;
    /// The depths of its bounds.
    float nearest;
    float farthest;
    /// What is nearer than this hides nothing: it is clipped, or its place in the picture is too uncertain.
    float near_limit;
    /// In cells, how far any edge beyond `near_limit` may be from where the GPU draws it.
    float margin;
    float depth_error;
    float depth_error_growth;
};

/// The faces of a placed hull, in the picture.
class FaceDepths {
public:
    FaceDepths(const CellView& view, const PlacedHull& placed);

    /// Above zero if the face counts and below if it does not, as a share of the terms that decide it.
    double facing(const Hull::Face& face) const;
    /// For a face that counts: where its surface is no deeper than `depth`, and where it is no nearer.
    HalfPlane nearer_than(const Hull::Face& face, double depth) const;
    HalfPlane deeper_than(const Hull::Face& face, double depth) const;

private:
    /// In the picture, how far in front of `plane` the points at `depth` are.
    HalfPlane height_over(const vec4& plane, double depth) const;

    glm::dmat4 to_hull_;
    double side_;
    double slack_;
    bool is_perspective_;
};

} // namespace keel
