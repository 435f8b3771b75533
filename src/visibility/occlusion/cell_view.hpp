#pragma once

#include <keel/math/transform.hpp>
#include <keel/math/view.hpp>

namespace keel {

inline constexpr int most_cells_a_side = 2048;

/// A view, or an upright strip of one, as occlusion culling sees it: a grid of cells, each at least a pixel wide and
/// high, counted from the top left. Points are relative to the eye.
struct CellView {
    /// Strip `strip` of `strips` equal ones, from the left.
    explicit CellView(const View& view, int strip = 0, int strips = 1);

    /// A point shows at (x, y) / w, where each is its row times (point, 1).
    vec4 x_row;
    vec4 y_row;
    vec4 w_row;
    /// Gives how far ahead a point is, in the units of the lens's planes.
    vec4 depth_row;

    vec3 eye;
    ivec2 size;
    /// Of the strip, among the whole view's cells.
    int first_column;
    float near_plane;
    float far_plane;
    /// How far beyond either of those planes a rasteriser may still draw.
    float depth_slack;
    bool is_perspective;
    /// Whether the camera's matrix is a mirror.
    bool is_mirrored;
    /// The most cells that a point moves when it moves a metre: in perspective, at a depth of 1.
    float cells_per_metre;
    float depth_per_metre;
    /// From the eye to the point that the GPU counts from, along the axes.
    float anchor_distance;
    /// In cells, how far a rasteriser may move a vertex.
    float snap;
};

} // namespace keel
