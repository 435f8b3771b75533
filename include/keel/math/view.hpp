#pragma once

#include <keel/math/angle.hpp>
#include <keel/math/shapes.hpp>

#include <array>
#include <optional>

namespace keel {

enum class Projection { Perspective, Orthographic };

/// How a camera maps space to its picture. The aspect always comes from the picture.
struct Lens {
    Projection projection = Projection::Perspective;
    Angle fov = degrees(60); ///< The full vertical angle, in perspective.
    float height = 10;       ///< Metres from the bottom of the picture to its top, when orthographic.
    float near_plane = 0.1f; ///< Metres ahead. May be zero or negative when orthographic.
    float far_plane = 20000;
};

/// Six planes with unit normals that point inward.
struct Frustum {
    std::array<Plane, 6> planes;

    /// False only if the box, placed by the affine `matrix`, is wholly outside one plane.
    bool may_see(const Box& box, const mat4& matrix = mat4(1)) const;
};

/// A camera at one moment. Pixels count from the picture's top left corner, so its centre is `size / 2`.
class View {
public:
    View() : View(mat4(1), {}, {1, 1}) {}

    /// `camera` is the camera's world matrix. A side under 1 counts as 1.
    /// Throws if the lens is impossible, or the matrix is not finite or has no inverse.
    View(const mat4& camera, const Lens& lens, ivec2 size);

    /// From `eye` toward `target`, with +Y up.
    static View looking_at(vec3 eye, vec3 target, ivec2 size, const Lens& lens = {});

    const mat4& camera_matrix() const { return camera_; }
    const Lens& lens() const { return lens_; }
    ivec2 size() const { return size_; }
    vec3 eye() const { return vec3(camera_[3]); }
    float aspect() const { return static_cast<float>(size_.x) / static_cast<float>(size_.y); }

    /// World to camera space: the inverse of the camera's matrix.
    mat4 view_matrix() const;
    /// Camera to clip space, with +Y up and depth reversed: 1 at the near plane, 0 at the far one.
    mat4 projection_matrix() const;
    /// From `point - eye()` to clip space. Far from the origin this keeps the precision that the plain product loses.
    mat4 eye_relative_matrix() const;

    /// In world space.
    Frustum frustum() const;

    /// The unit ray through a point of the picture. It starts at the eye, or on the near plane when orthographic.
    Ray ray_through(vec2 pixel) const;
    /// Where a world point shows, even off the picture's edge. Nothing for one behind a perspective camera.
    std::optional<vec2> to_pixel(vec3 point) const;

private:
    vec2 half_extent() const;

    mat4 camera_;
    mat3 world_to_camera_;
    Lens lens_;
    ivec2 size_;
};

} // namespace keel
