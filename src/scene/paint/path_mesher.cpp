#include "scene/paint/path_mesher.hpp"

#include <algorithm>

namespace keel {
namespace {

constexpr float widest_stroke_pixels = 8000;

int arc_segments(double radius_pixels, Angle sweep) {
    constexpr double tolerance_pixels = 0.08;
    constexpr double fewest_in_circle = 8;
    constexpr double most_in_circle = 2048;
    // A chord that spans the angle a falls short of its arc by about r a^2 / 8.
    const double in_circle = std::numbers::pi * std::sqrt(radius_pixels / (2 * tolerance_pixels));
    const double count = std::clamp(in_circle, fewest_in_circle, most_in_circle) * (abs(sweep) / 360_deg);
    return std::max(1, static_cast<int>(std::ceil(count)));
}

} // namespace

void PathMesher::add(PaintWriter& writer, const mat4& matrix, const PathCommand& path,
                     std::span<const PathPiece> pieces) {
    style_ = path.style;
    stretch_ = static_cast<float>(std::max(glm::length(glm::dvec3(matrix[0])), glm::length(glm::dvec3(matrix[1]))));
    const glm::dmat4 to_clip = projector_.clip_matrix(matrix);
    points_.clear();
    outline_.clear();
    bool filled = path.use == PathUse::Fill;
    for (PathPiece piece : pieces) {
        if (path.use == PathUse::Outline && pieces.size() == 1 && stretch_ > 0) {
            // A ring with no room for its hole would fold over itself, so it is a disc.
            const OutlinePoint center = project({to_clip * glm::dvec4(piece.center, 1)});
            const float half_width = center.width / 2 / (stretch_ * projector_.pixels_per_metre(center.depth));
            filled = piece.radius > 0 && piece.radius <= half_width && std::isfinite(half_width);
            if (filled) piece.radius += half_width;
        }
        flatten(to_clip, piece);
    }
    const float margin = style_.scaled ? widest_stroke_pixels : 4 * style_.width + 8;
    if (points_.size() < 2 || (!filled && style_.width == 0) || !projector_.may_show(points_, margin)) return;

    color_ = to_pixel(style_.color);
    writer.use({});
    writer.set_slope({0, 0});
    if (filled) {
        fill(writer);
    } else if (path.use == PathUse::Arrow) {
        arrow(writer);
    } else {
        if (is_hud_ && points_.size() == pieces.size()) center_on_pixels();
        stroke(writer, path.use == PathUse::Outline);
    }
}

void PathMesher::flatten(const glm::dmat4& to_clip, const PathPiece& piece) {
    const glm::dvec4 center = to_clip * glm::dvec4(piece.center, 1);
    if (piece.radius == 0) {
        points_.push_back({center});
        return;
    }
    const double radius = double{piece.radius} * stretch_;
    const int segments =
        arc_segments(radius * projector_.pixels_per_metre(static_cast<float>(center.z - radius)), piece.sweep);
    // A whole turn in floats would miss its start by a little, which shows on a large circle.
    const double sweep = piece.sweep / 360_deg * 2 * std::numbers::pi;
    const glm::dvec2 turn(std::cos(sweep / segments), std::sin(sweep / segments));
    glm::dvec2 arm = glm::dvec2(cos(piece.start), sin(piece.start)) * double{piece.radius};
    for (int i = 0; i <= segments; ++i) {
        points_.push_back({center + to_clip[0] * arm.x + to_clip[1] * arm.y});
        arm = {arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x};
    }
}

OutlinePoint PathMesher::project(const ClipPoint& point) const {
    const ScreenPoint seen = Projector::to_screen(point);
    const float width = style_.width * (style_.scaled ? stretch_ * projector_.pixels_per_metre(seen.depth) : 1);
    return {seen, std::min(widest_stroke_pixels, width)};
}

// A level or upright line of odd width along a pixel boundary would be smeared over one more row.
void PathMesher::center_on_pixels() {
    if (std::fmod(project(points_[0]).width, 2.0f) != 1) return;
    for (const int axis : {0, 1}) {
        const double start = points_.front().at[axis];
        for (size_t first = 0, end = 0; first < points_.size(); first = end) {
            const double level = points_[first].at[axis];
            while (end < points_.size() && points_[end].at[axis] == level) ++end;
            const bool wraps = points_.size() > 2 && level == start && (first == 0 || end == points_.size()) &&
                               points_.back().at[axis] == start;
            if (level != std::floor(level) || (end - first < 2 && !wraps)) continue;
            for (size_t i = first; i < end; ++i) points_[i].at[axis] += 0.5;
        }
    }
}

// Of the plane that fits it best, by Newell's method.
vec2 PathMesher::slope_of_outline() const {
    if (is_hud_ || outline_.size() < 3) return {0, 0};
    const auto place = [&](size_t i) {
        return glm::dvec3(outline_[i].pixel, projector_.linear_depth(outline_[i].depth));
    };
    glm::dvec3 normal(0);
    for (size_t i = 2; i < outline_.size(); ++i) normal += glm::cross(place(i - 1) - place(0), place(i) - place(0));
    return normal.z != 0 ? vec2(glm::dvec2(normal) / -normal.z) : vec2(0);
}

void PathMesher::fill(PaintWriter& writer) {
    projector_.clip_polygon(points_);
    for (const ClipPoint& point : points_) extend_outline(outline_, project(point));
    close_outline(outline_);
    writer.set_slope(slope_of_outline());
    fill_shape(writer, outline_, color_);
}

void PathMesher::stroke(PaintWriter& writer, bool closed) {
    const auto lost = std::ranges::find_if(points_, [&](const ClipPoint& point) { return !projector_.keeps(point); });
    if (lost == points_.end()) {
        for (const ClipPoint& point : points_) extend_outline(outline_, project(point));
        const bool returns = close_outline(outline_);
        writer.set_slope(slope_of_outline());
        stroke_shape(writer, outline_, closed || returns, color_);
        return;
    }
    if (closed || points_.front().at == points_.back().at) {
        // Opened at a point that cannot be seen, the loop keeps all its visible joins.
        std::rotate(points_.begin(), lost, points_.end());
        points_.push_back(points_.front());
    }
    stroke_clipped(writer);
}

void PathMesher::stroke_clipped(PaintWriter& writer) {
    for (size_t i = 1; i < points_.size(); ++i) {
        ClipPoint from = points_[i - 1];
        ClipPoint to = points_[i];
        if (projector_.clip_segment(from, to)) {
            extend_outline(outline_, project(from));
            extend_outline(outline_, project(to));
        }
        if (i + 1 < points_.size() && projector_.keeps(points_[i])) continue;
        writer.set_slope(slope_of_outline());
        stroke_shape(writer, outline_, false, color_);
        outline_.clear();
    }
}

// One polygon, so that a translucent head does not darken where it meets the shaft.
void PathMesher::arrow(PaintWriter& writer) {
    constexpr float head_widths = 2.5f;
    constexpr float head_extra_pixels = 6;
    constexpr float head_spread = 0.45f;
    ClipPoint from = points_[0];
    ClipPoint to = points_[1];
    if (!projector_.keeps(to)) {
        stroke_clipped(writer);
        return;
    }
    if (!projector_.clip_segment(from, to)) return;
    const OutlinePoint tail = project(from);
    const OutlinePoint tip = project(to);
    const float length = glm::distance(tail.pixel, tip.pixel);
    if (length == 0) return;

    const float head = std::min(tip.width * head_widths + head_extra_pixels, length * 0.75f);
    const vec2 across = quarter_turned((tip.pixel - tail.pixel) / length);
    // It is the inverse of w that is linear across the picture.
    const double neck_share = head / length / from.at.w / (head / length / from.at.w + (1 - head / length) / to.at.w);
    const OutlinePoint neck = project({glm::mix(to.at, from.at, neck_share)});
    const float barb = std::max(head * head_spread, neck.width * 0.75f);
    const auto add_corner = [&](const OutlinePoint& point, float offset) {
        extend_outline(outline_, {{point.pixel + across * offset, point.depth}});
    };
    add_corner(tail, tail.width / 2);
    add_corner(neck, neck.width / 2);
    add_corner(neck, barb);
    add_corner(tip, 0);
    add_corner(neck, -barb);
    add_corner(neck, -neck.width / 2);
    add_corner(tail, -tail.width / 2);
    close_outline(outline_);
    writer.set_lift(2 * barb);
    fill_shape(writer, outline_, color_);
}

} // namespace keel
