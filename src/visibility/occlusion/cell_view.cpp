#include "visibility/occlusion/cell_view.hpp"

#include "visibility/eye_anchor.hpp"

namespace keel {
namespace {

constexpr float most_cells = 896 * 504;
/// Vulkan allows as few as four bits below the pixel, in each of two directions.
constexpr float snap_in_pixels = 0.1f;
constexpr float depth_rounding = 1e-6f;

ivec2 cells_for(vec2 pixels) {
    const float scale = std::min(1.0f, std::sqrt(most_cells / (pixels.x * pixels.y)));
    return glm::clamp(glm::round(pixels * scale), 1.0f, float{most_cells_a_side});
}

} // namespace

CellView::CellView(const View& view, int strip, int strips)
    : eye(view.eye()),
      near_plane(view.lens().near_plane),
      far_plane(view.lens().far_plane),
      depth_slack(depth_rounding * (far_plane - near_plane + std::abs(near_plane))),
      is_perspective(view.lens().projection == Projection::Perspective),
      is_mirrored(to_affine(view.camera_matrix()).is_mirrored()) {
    const ivec2 whole = cells_for(view.size());
    first_column = whole.x * strip / strips;
    size = {whole.x * (strip + 1) / strips - first_column, whole.y};

    const mat4 rows = glm::transpose(view.eye_relative_matrix());
    const vec2 half = vec2(whole) / 2.0f;
    w_row = rows[3];
    x_row = rows[0] * half.x + w_row * (half.x - static_cast<float>(first_column));
    y_row = (w_row - rows[1]) * half.y;
    depth_row = vec4(-glm::transpose(mat3(view.view_matrix()))[2], 0);

    const float across = std::max(glm::length(vec3(rows[0])) * half.x, glm::length(vec3(rows[1])) * half.y);
    cells_per_metre = across + glm::length(vec3(w_row)) * glm::length(half);
    depth_per_metre = glm::length(vec3(depth_row));
    anchor_distance = glm::dot(glm::abs(eye - eye_anchor(eye)), vec3(1));
    const vec2 cells_per_pixel = vec2(whole) / vec2(view.size());
    snap = snap_in_pixels * std::max(cells_per_pixel.x, cells_per_pixel.y);
}

} // namespace keel
