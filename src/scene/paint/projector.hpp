#pragma once

#include <keel/math/view.hpp>

#include <array>
#include <vector>

namespace keel {

/// A point before the perspective divide: its pixel times w, its depth ahead of the eye, and w.
/// Doubles, because a line that is kilometres long may be cut a few centimetres from the eye.
struct ClipPoint {
    glm::dvec4 at{0};
    vec2 uv{0};
};

struct ScreenPoint {
    vec2 pixel{0};
    float depth = 0;
};

/// Takes points to the pixels of one picture, where edges are smoothed and widths measured, and back to the world.
class Projector {
public:
    /// For the HUD, whose points are pixels already.
    explicit Projector(ivec2 size);
    explicit Projector(const View& view);

    bool is_perspective() const { return perspective_; }
    /// From the space of `model` to a ClipPoint's.
    glm::dmat4 clip_matrix(const mat4& model) const { return to_clip_ * glm::dmat4(model); }
    static ScreenPoint to_screen(const ClipPoint& point) {
        return {vec2(glm::dvec2(point.at) / point.at.w), static_cast<float>(point.at.z)};
    }
    /// How many pixels a metre covers at this depth, or at the near plane if that is further.
    float pixels_per_metre(float depth) const { return perspective_ ? focal_ / std::max(depth, near_) : focal_; }
    /// Brought toward the eye by about `lift` pixels' worth, so that a surface it lies on does not hide it.
    vec3 to_eye_relative(const ScreenPoint& point, float lift) const;

    /// What varies linearly across the picture of a plane: the depth, or in perspective its negated inverse.
    float linear_depth(float depth) const { return perspective_ ? -1 / depth : depth; }
    /// The point `offset` pixels away. It comes nearer with a plane whose linear depth has this slope for each pixel.
    ScreenPoint beside(const ScreenPoint& point, vec2 offset, vec2 slope) const;

    /// Whether it is past the near plane, and not so far outside the picture that floats would lose its pixel.
    bool keeps(const ClipPoint& point) const;
    /// False only if all the points are more than `margin` pixels outside one edge of the picture.
    bool may_show(const std::vector<ClipPoint>& points, double margin) const;
    /// Cuts away what `keeps` refuses. Returns whether anything is left.
    bool clip_segment(ClipPoint& from, ClipPoint& to) const;
    void clip_polygon(std::vector<ClipPoint>& points) const;

private:
    using Sides = std::array<glm::dvec4, 4>;

    Sides sides_at(double margin) const;
    double inside_by(const ClipPoint& point, size_t plane) const;

    vec2 size_;
    Sides guard_;
    glm::dmat4 to_clip_{1};
    mat3 camera_axes_{1};
    bool perspective_ = false;
    float focal_ = 1;
    float near_ = -1;
    float depth_step_ = 0;
};

} // namespace keel
