#include "scene/paint/outlines.hpp"

namespace keel {
namespace {

bool is_same_spot(const OutlinePoint& a, const OutlinePoint& b) {
    constexpr float least_pixels = 0.03f;
    const vec2 gap = a.pixel - b.pixel;
    return glm::dot(gap, gap) < least_pixels * least_pixels;
}

struct ShapeExtent {
    float winding = 1;
    /// The short side of the rectangle that has the same area and perimeter.
    float thickness = 0;
};

ShapeExtent extent_of(std::span<const OutlinePoint> points) {
    double twice_area = 0;
    double perimeter = 0;
    glm::dvec2 from = points.back().pixel;
    for (const OutlinePoint& point : points) {
        const glm::dvec2 to = point.pixel;
        twice_area += from.x * to.y - from.y * to.x;
        perimeter += glm::distance(from, to);
        from = to;
    }
    const double spread = std::sqrt(std::max(0.0, perimeter * perimeter / 4 - 2 * std::abs(twice_area)));
    return {twice_area < 0 ? -1.0f : 1.0f, static_cast<float>(std::abs(twice_area) / (perimeter / 2 + spread))};
}

/// The move of a corner that shifts both of its edges by one pixel, kept short at a sharp tip.
vec2 corner_shift(vec2 normal_before, vec2 normal_after) {
    constexpr float longest = 6;
    const vec2 mean = (normal_before + normal_after) / 2.0f;
    return mean / std::max(glm::dot(mean, mean), 1 / (longest * longest));
}

} // namespace

void extend_outline(std::vector<OutlinePoint>& points, const OutlinePoint& point) {
    if (points.empty() || !is_same_spot(points.back(), point)) points.push_back(point);
}

bool close_outline(std::vector<OutlinePoint>& points) {
    const size_t before = points.size();
    while (points.size() > 1 && is_same_spot(points.front(), points.back())) points.pop_back();
    return points.size() < before;
}

void fill_shape(PaintWriter& writer, std::span<const OutlinePoint> points, Pixel color) {
    const auto count = static_cast<uint32_t>(points.size());
    if (count < 3) return;
    const ShapeExtent extent = extent_of(points);
    // A shape thinner than a pixel has no room for a solid core, and fades instead.
    const float solidity = std::min(extent.thickness, 1.0f);
    const float inset = solidity / 2;
    const Pixel core = faded(color, solidity);
    const Pixel clear = faded(color, 0);
    if (core.a == 0) return;

    const auto outward = [&](uint32_t from, uint32_t to) {
        return quarter_turned(glm::normalize(points[from].pixel - points[to].pixel)) * extent.winding;
    };
    const uint32_t first = writer.vertex_count();
    vec2 normal_before = outward(count - 1, 0);
    for (uint32_t i = 0; i < count; ++i) {
        const uint32_t next = (i + 1) % count;
        const vec2 normal_after = outward(i, next);
        const vec2 shift = corner_shift(normal_before, normal_after);
        writer.add_vertex_beside(points[i], -shift * inset, core);
        writer.add_vertex_beside(points[i], shift * (1 - inset), clear);
        writer.add_quad(first + 2 * i, first + 2 * i + 1, first + 2 * next + 1, first + 2 * next);
        normal_before = normal_after;
    }
    triangulate_shape(writer, points, extent.winding, first, 2);
}

} // namespace keel
