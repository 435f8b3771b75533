#include "visibility/occlusion/placed_hull.hpp"

#include <hwy/base.h>

#include <bit>

namespace keel {
namespace {

/// Several roundings of a float, as a share of the largest term.
constexpr float float_error = 1e-6f;
/// In cells. Nearer than where rounding moves an edge by this much, a hull is not trusted.
constexpr float most_rounding_margin = 0.25f;
constexpr float perspective_depth_error = 1e-4f;

HWY_INLINE vec4 row_times(const vec4& row, const Affine& matrix) {
    // As a loop over plain floats, which compilers turn into vector instructions.
    const auto rows = std::bit_cast<std::array<std::array<float, 4>, 3>>(matrix);
    std::array<float, 4> sum{0, 0, 0, row.w};
    for (size_t i = 0; i < sum.size(); ++i) sum[i] += row.x * rows[0][i] + row.y * rows[1][i] + row.z * rows[2][i];
    return std::bit_cast<vec4>(sum);
}

} // namespace

PlacedHull::PlacedHull(const CellView& view, const Hull& shape, const Affine& matrix, const Box& extent, bool mirrored)
    : hull(&shape),
      x_row(row_times(view.x_row, matrix)),
      y_row(row_times(view.y_row, matrix)),
      w_row(row_times(view.w_row, matrix)),
      depth_row(row_times(view.depth_row, matrix)),
      handedness(mirrored == view.is_mirrored ? -1.0f : 1.0f) {
    const float middle = glm::dot(depth_row, vec4(shape.bounds.center(), 1));
    const float half_depth = glm::dot(glm::abs(vec3(depth_row)), shape.bounds.size()) / 2;
    nearest = middle - half_depth;
    farthest = middle + half_depth;

    const vec4 reach(glm::max(glm::abs(extent.min), glm::abs(extent.max)), 1);
    const vec4 sizes = glm::abs(matrix.rows[0]) + glm::abs(matrix.rows[1]) + glm::abs(matrix.rows[2]);
    const float stretch = sizes.x + sizes.y + sizes.z;
    const float error = float_error * (glm::dot(sizes, reach) + view.anchor_distance) + shape.slack * stretch;
    const float error_in_cells = error * view.cells_per_metre;
    depth_error = error * view.depth_per_metre;
    if (view.is_perspective) {
        near_limit = std::max(view.near_plane * (1 + perspective_depth_error) + depth_error,
                              error_in_cells / most_rounding_margin);
        margin = view.snap + error_in_cells / std::max(nearest, near_limit);
        depth_error += perspective_depth_error * std::abs(farthest);
        // A triangle's depth is stored as its inverse, with the error of its nearest corner's.
        const float nearest_corner =
            glm::dot(depth_row, vec4(extent.center(), 1)) - glm::dot(glm::abs(vec3(depth_row)), extent.size()) / 2;
        depth_error_growth = 2 * float_error / std::max(nearest_corner, view.near_plane);
    } else {
        depth_error += float_error * (view.far_plane - view.near_plane + std::abs(view.near_plane));
        near_limit = view.near_plane + depth_error;
        margin = view.snap + error_in_cells;
        depth_error_growth = 0;
    }
}

// The fourth row makes the eye (0, 0, 0, 1), as a point in perspective and otherwise as a direction.
FaceDepths::FaceDepths(const CellView& view, const PlacedHull& placed)
    : slack_(placed.hull->slack), is_perspective_(view.is_perspective) {
    const glm::dmat4 rows(placed.x_row, placed.y_row, placed.w_row,
                          is_perspective_ ? vec4(0, 0, 0, 1) : -placed.depth_row);
    to_hull_ = glm::inverse(glm::transpose(rows));
    side_ = (glm::determinant(rows) < 0) == (placed.handedness > 0) ? 1 : -1;
}

double FaceDepths::facing(const Hull::Face& face) const {
    const glm::dvec4 plane = face.plane;
    return side_ * glm::dot(plane, to_hull_[3]) / (glm::length(plane) * glm::length(to_hull_[3]));
}

HalfPlane FaceDepths::height_over(const vec4& plane, double depth) const {
    const glm::dvec4 terms = side_ * glm::dvec4(plane) * to_hull_;
    if (is_perspective_) return {terms.x * depth, terms.y * depth, terms.z * depth + terms.w};
    return {terms.x, terms.y, terms.z - terms.w * depth};
}

HalfPlane FaceDepths::nearer_than(const Hull::Face& face, double depth) const {
    return -height_over(face.plane, depth) - HalfPlane(0, 0, slack_);
}

HalfPlane FaceDepths::deeper_than(const Hull::Face& face, double depth) const {
    return height_over(face.plane, depth) - HalfPlane(0, 0, slack_);
}

} // namespace keel
