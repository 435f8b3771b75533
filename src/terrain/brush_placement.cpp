#include "core/fail.hpp"
#include "terrain/dab.hpp"

namespace keel {
namespace {

void check_brush(const Brush& brush, std::string_view call) {
    constexpr float most = 1e6f;
    constexpr float least_noise_size = 1e-6f;
    const auto check_range = [&](std::string_view name, auto value, decltype(value) low, decltype(value) high) {
        if (value >= low && value <= high) return;
        fail("{}: the brush's {} must be from {} to {}, not {}", call, name, low, high, value);
    };
    check_range("tool", static_cast<int>(brush.tool), 0, static_cast<int>(BrushTool::Erase));
    check_range("shape", static_cast<int>(brush.shape), 0, static_cast<int>(BrushShape::Image));
    check_range("radius", brush.radius, 0, most);
    check_range("strength", brush.strength, 0, most);
    check_range("falloff", brush.falloff, 0, 1);
    check_range("layer", brush.layer, 0, static_cast<int>(PaintWeights().size()) - 1);
    check_range("stamp_height", brush.stamp_height, -most, most);
    check_range("noise_size", brush.noise_size, least_noise_size, most);
    if (!std::isfinite(brush.rotation.radians())) fail("{}: the brush's rotation must be finite", call);
    if (brush.shape == BrushShape::Image && brush.image.is_empty()) {
        fail("{}: a brush whose shape is Image needs an `image`", call);
    }
    if (brush.tool == BrushTool::Stamp && brush.stamp.is_empty()) fail("{}: the Stamp tool needs a `stamp`", call);
}

/// From cells to metres rightward and downward in the brush's picture, which lies in the terrain's plane.
glm::dmat2 grid_to_picture(glm::dvec3 column_step, glm::dvec3 row_step, Angle rotation) {
    glm::dvec3 up = glm::normalize(glm::cross(row_step, column_step));
    if (up.y < 0) up = -up;
    constexpr double nearly_parallel = 0.9999;
    const glm::dvec3 eastward = std::abs(up.x) < nearly_parallel ? glm::dvec3(1, 0, 0) : glm::dvec3(0, 1, 0);
    const glm::dvec3 south = glm::normalize(glm::cross(eastward, up));
    const glm::dvec3 east = glm::cross(up, south);
    const double turn = rotation.radians();
    const glm::dvec3 right = east * std::cos(turn) - south * std::sin(turn);
    const glm::dvec3 down = glm::cross(right, up);
    return {{glm::dot(column_step, right), glm::dot(column_step, down)},
            {glm::dot(row_step, right), glm::dot(row_step, down)}};
}

} // namespace

PlacedBrush place_brush(const Heightfield& field, const Brush& brush, vec3 point, const mat4& to_world,
                        std::string_view call) {
    check_brush(brush, call);
    if (!is_finite(point)) fail("{}: the point is NaN or infinite", call);
    if (!is_finite(glm::inverse(to_world))) fail("{}: the terrain's transform has no inverse", call);

    const glm::dmat4 transform(to_world);
    const glm::dvec4 local = glm::inverse(transform) * glm::dvec4(point, 1);
    const glm::dvec2 cell_size(field.cell_size());
    const glm::dvec3 column_step = glm::dvec3(transform[0]) * cell_size.x;
    const glm::dvec3 row_step = glm::dvec3(transform[2]) * cell_size.y;
    const glm::dmat2 to_picture = grid_to_picture(column_step, row_step, brush.rotation);

    const double radius = brush.radius;
    const glm::dmat2 axes = glm::inverse(to_picture) * radius;
    const glm::dvec2 reach = brush.shape == BrushShape::Circle ? glm::sqrt(axes[0] * axes[0] + axes[1] * axes[1])
                                                               : glm::abs(axes[0]) + glm::abs(axes[1]);
    return {.brush = brush,
            .grid_to_brush = radius > 0 ? to_picture / radius : glm::dmat2(0),
            .reach = reach,
            .world_cell_size = {glm::length(column_step), glm::length(row_step)},
            .height_scale = glm::length(glm::dvec3(transform[1])),
            .center = glm::dvec2(local.x, local.z) / cell_size + glm::dvec2(field.tiles().cells()) / 2.0,
            .center_height = local.y};
}

GridRect Dab::area(ivec2 samples) const {
    constexpr double least_reach = 1e-6;
    if (amount == 0 || std::min(placed.reach.x, placed.reach.y) < least_reach) return {};
    const auto on_grid = [&](glm::dvec2 place) { return ivec2(glm::clamp(place, glm::dvec2(0), glm::dvec2(samples))); };
    return {on_grid(glm::ceil(center - placed.reach)), on_grid(glm::floor(center + placed.reach) + 1.0)};
}

} // namespace keel
