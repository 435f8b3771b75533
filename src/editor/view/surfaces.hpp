#pragma once

#include <keel/math/view.hpp>

#include "editor/view/extents.hpp"

namespace keel {

/// The first mesh, terrain or water of the level along a unit ray, passing through what is `ignored`.
std::optional<Hit> first_surface(const Scene& scene, const Ray& ray, const Subtrees& ignored = Subtrees());

/// The same, or else the plane Y = 0 (Z = 0 for a ray along Z), where the hit has no node. Nothing for the sky.
std::optional<Hit> landing_of(const Scene& scene, const Ray& ray, const Subtrees& ignored = Subtrees());

/// The unit vector along which the view looks.
inline vec3 view_forward(const View& view) {
    return -vec3(view.camera_matrix()[2]);
}

inline bool is_perspective(const View& view) {
    return view.lens().projection == Projection::Perspective;
}

/// How far ahead of the eye a point is.
inline float view_depth(const View& view, vec3 point) {
    return glm::dot(point - view.eye(), view_forward(view));
}

inline float metres_per_pixel(const View& view, float depth) {
    const float height = is_perspective(view) ? 2 * depth * tan(view.lens().fov / 2) : view.lens().height;
    return height / static_cast<float>(view.size().y);
}

/// The index of the element that is furthest from zero.
inline int longest_axis(vec3 vector) {
    const vec3 size = glm::abs(vector);
    if (size.y >= size.x && size.y >= size.z) return 1;
    return size.x > size.z ? 0 : 2;
}

} // namespace keel
