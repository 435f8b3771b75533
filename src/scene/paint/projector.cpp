#include "scene/paint/projector.hpp"

#include <algorithm>

namespace keel {
namespace {

/// Shapes are cut this many pixels outside the picture, where the cut cannot be seen.
constexpr double guard_pixels = 4096;
/// The near plane, then the four sides.
constexpr size_t clip_plane_count = 5;

ClipPoint crossing_between(const ClipPoint& kept, double kept_by, const ClipPoint& lost, double lost_by) {
    const double share = kept_by / (kept_by - lost_by);
    return {kept.at + (lost.at - kept.at) * share, glm::mix(kept.uv, lost.uv, static_cast<float>(share))};
}

} // namespace

Projector::Projector(ivec2 size) : size_(size), guard_(sides_at(guard_pixels)) {
    to_clip_[2][2] = 0;
}

Projector::Projector(const View& view) : Projector(view.size()) {
    const Lens& lens = view.lens();
    perspective_ = lens.projection == Projection::Perspective;
    focal_ = size_.y / (perspective_ ? 2 * tan(lens.fov / 2) : lens.height);
    near_ = lens.near_plane;
    camera_axes_ = mat3(view.camera_matrix());
    // Orthographic depth is linear, so a few roundings of it are the same distance everywhere.
    constexpr float few_roundings = 2e-7f;
    depth_step_ = perspective_ ? near_ * 1e-4f : (lens.far_plane - near_) * few_roundings;

    const glm::dvec4 center(size_ / 2.0f, 0, 1);
    const glm::dvec4 none(0);
    const glm::dmat4 projection(glm::dvec4(focal_, 0, 0, 0), glm::dvec4(0, -focal_, 0, 0),
                                glm::dvec4(0, 0, -1, 0) - (perspective_ ? center : none), perspective_ ? none : center);
    to_clip_ = projection * glm::inverse(glm::dmat4(view.camera_matrix()));
}

vec3 Projector::to_eye_relative(const ScreenPoint& point, float lift) const {
    const float lifted = point.depth - (perspective_ ? lift / pixels_per_metre(point.depth) : depth_step_);
    constexpr float most_lifted = 0.95f;
    const float depth = std::max({lifted, near_ + depth_step_, perspective_ ? point.depth * most_lifted : lifted});
    const vec2 across = (point.pixel - size_ / 2.0f) / pixels_per_metre(depth);
    return camera_axes_ * vec3(across.x, -across.y, -depth);
}

ScreenPoint Projector::beside(const ScreenPoint& point, vec2 offset, vec2 slope) const {
    const float change = glm::dot(offset, slope);
    if (!(change < 0)) return {point.pixel + offset, point.depth};
    // A plane seen edge-on would bring it all the way to the eye.
    constexpr float steepest = 30;
    const float nearest = point.depth - steepest * glm::length(offset) / pixels_per_metre(point.depth);
    return {point.pixel + offset, std::max(nearest, linear_depth(linear_depth(point.depth) + change))};
}

Projector::Sides Projector::sides_at(double margin) const {
    return {{{1, 0, 0, margin}, {0, 1, 0, margin}, {-1, 0, 0, size_.x + margin}, {0, -1, 0, size_.y + margin}}};
}

double Projector::inside_by(const ClipPoint& point, size_t plane) const {
    return plane == 0 ? point.at.z - near_ : glm::dot(guard_[plane - 1], point.at);
}

bool Projector::keeps(const ClipPoint& point) const {
    for (size_t plane = 0; plane < clip_plane_count; ++plane) {
        if (inside_by(point, plane) < 0) return false;
    }
    return true;
}

bool Projector::may_show(const std::vector<ClipPoint>& points, double margin) const {
    return std::ranges::all_of(sides_at(margin), [&](const glm::dvec4& side) {
        return std::ranges::any_of(points, [&](const ClipPoint& point) { return glm::dot(side, point.at) >= 0; });
    });
}

bool Projector::clip_segment(ClipPoint& from, ClipPoint& to) const {
    for (size_t plane = 0; plane < clip_plane_count; ++plane) {
        const double from_by = inside_by(from, plane);
        const double to_by = inside_by(to, plane);
        if (from_by < 0 && to_by < 0) return false;
        if (from_by < 0) from = crossing_between(to, to_by, from, from_by);
        if (to_by < 0) to = crossing_between(from, from_by, to, to_by);
    }
    return from.at.w > 0 && to.at.w > 0;
}

// Sutherland and Hodgman's method.
void Projector::clip_polygon(std::vector<ClipPoint>& points) const {
    if (std::ranges::all_of(points, [&](const ClipPoint& point) { return keeps(point); })) return;
    std::vector<ClipPoint> kept;
    for (size_t plane = 0; plane < clip_plane_count; ++plane) {
        for (size_t i = 0; i < points.size(); ++i) {
            const ClipPoint& from = points[i];
            const ClipPoint& to = points[(i + 1) % points.size()];
            const double from_by = inside_by(from, plane);
            const double to_by = inside_by(to, plane);
            if (from_by >= 0) kept.push_back(from);
            if (from_by >= 0 && to_by < 0) kept.push_back(crossing_between(from, from_by, to, to_by));
            if (from_by < 0 && to_by >= 0) kept.push_back(crossing_between(to, to_by, from, from_by));
        }
        points.swap(kept);
        kept.clear();
    }
    // Rounding can leave a point of an absurdly large shape behind the eye.
    std::erase_if(points, [](const ClipPoint& point) { return !(point.at.w > 0); });
}

} // namespace keel
