#include <keel/math/view.hpp>

#include <keel/math/rotation.hpp>
#include <keel/math/transform.hpp>

#include "core/fail.hpp"

namespace keel {
namespace {

void check_lens(const Lens& lens) {
    if (!is_finite(vec2(lens.near_plane, lens.far_plane)) || lens.far_plane <= lens.near_plane) {
        fail("Lens: the far plane ({}) must be finite and beyond the near one ({})", lens.far_plane, lens.near_plane);
    }
    if (lens.projection == Projection::Orthographic) {
        if (!(lens.height > 0 && std::isfinite(lens.height)))
            fail("Lens: the height must be above 0, not {}", lens.height);
        return;
    }
    if (!(lens.fov > 0_deg && lens.fov < 180_deg)) {
        fail("Lens: the field of view must be between 0 and 180 degrees, not {}", lens.fov.degrees());
    }
    if (lens.near_plane <= 0) fail("Lens: the near plane must be above 0, not {}", lens.near_plane);
}

} // namespace

bool Frustum::may_see(const Box& box, const mat4& matrix) const {
    if (box.is_empty()) return false;
    const vec3 center = transform_point(matrix, box.center());
    const vec3 half = box.size() * 0.5f;
    const mat3 axes(matrix);
    for (const Plane& plane : planes) {
        if (plane.distance_to(center) < -glm::dot(glm::abs(plane.normal * axes), half)) return false;
    }
    return true;
}

View::View(const mat4& camera, const Lens& lens, ivec2 size)
    : camera_(camera), world_to_camera_(glm::inverse(glm::dmat3(mat3(camera)))), lens_(lens), size_(glm::max(size, 1)) {
    check_lens(lens);
    if (!is_finite(camera) || !is_finite(mat4(world_to_camera_))) {
        fail("View: the camera's matrix is not finite, or its scale is zero");
    }
}

View View::looking_at(vec3 eye, vec3 target, ivec2 size, const Lens& lens) {
    return {Transform{eye, look_rotation(target - eye)}.matrix(), lens, size};
}

// In perspective, of the picture one metre ahead.
vec2 View::half_extent() const {
    const float half_height = lens_.projection == Projection::Perspective ? tan(lens_.fov / 2) : lens_.height / 2;
    return {half_height * aspect(), half_height};
}

mat4 View::view_matrix() const {
    mat4 matrix(world_to_camera_);
    matrix[3] = vec4(world_to_camera_ * -eye(), 1);
    return matrix;
}

mat4 View::projection_matrix() const {
    // Swapping the planes is what reverses the depth.
    const vec2 half = half_extent();
    return lens_.projection == Projection::Perspective
               ? glm::perspectiveRH_ZO(lens_.fov.radians(), aspect(), lens_.far_plane, lens_.near_plane)
               : glm::orthoRH_ZO(-half.x, half.x, -half.y, half.y, lens_.far_plane, lens_.near_plane);
}

mat4 View::eye_relative_matrix() const {
    return projection_matrix() * mat4(world_to_camera_);
}

Frustum View::frustum() const {
    const vec2 half = half_extent();
    const bool perspective = lens_.projection == Projection::Perspective;
    const vec2 slope = perspective ? half : vec2(0);
    const vec2 side = perspective ? vec2(0) : half;
    Frustum frustum{{{{{1, 0, -slope.x}, side.x},
                      {{-1, 0, -slope.x}, side.x},
                      {{0, 1, -slope.y}, side.y},
                      {{0, -1, -slope.y}, side.y},
                      {{0, 0, -1}, -lens_.near_plane},
                      {{0, 0, 1}, lens_.far_plane}}}};
    for (Plane& plane : frustum.planes) {
        const glm::dvec3 normal = glm::dvec3(plane.normal) * glm::dmat3(world_to_camera_);
        const double length = glm::length(normal);
        plane = {vec3(normal / length),
                 static_cast<float>((plane.offset - glm::dot(normal, glm::dvec3(eye()))) / length)};
    }
    return frustum;
}

Ray View::ray_through(vec2 pixel) const {
    const vec2 across = (pixel / vec2(size_) * 2.0f - 1.0f) * vec2(1, -1) * half_extent();
    if (lens_.projection == Projection::Perspective) return {eye(), glm::normalize(mat3(camera_) * vec3(across, -1))};
    return {transform_point(camera_, vec3(across, -lens_.near_plane)), glm::normalize(-vec3(camera_[2]))};
}

std::optional<vec2> View::to_pixel(vec3 point) const {
    const vec4 clip = eye_relative_matrix() * vec4(point - eye(), 1);
    if (!(clip.w > 0)) return std::nullopt;
    return (vec2(clip.x, -clip.y) / clip.w + 1.0f) * 0.5f * vec2(size_);
}

} // namespace keel
