#include "gameplay/camera/bounds.hpp"

#include "core/fail.hpp"

#include <algorithm>

namespace keel {
namespace {

bool faces_xy_plane(const View& view) {
    constexpr float square_on = 0.9999f;
    const vec3 back = glm::normalize(vec3(view.camera_matrix()[2]));
    return view.lens().projection == Projection::Orthographic && std::abs(back.z) > square_on;
}

/// Where a ray meets level ground. One that is too flat, and would meet it far away or never, is bent down.
vec3 landing_of(const Ray& ray, float level, Projection projection) {
    const float flattest = sin(10_deg);
    const float distance = (ray.origin.y - level) / std::max(-ray.direction.y, flattest);
    // An orthographic camera's near plane may dip under the ground, and the picture there is still of that place.
    return ray.at(projection == Projection::Orthographic ? distance : std::max(distance, 0.0f));
}

vec3 push_into_area(const Rect& area, float level, const View& view, vec3 moved) {
    const int second_axis = faces_xy_plane(view) ? 1 : 2;
    Box seen;
    for (const vec2 corner : {vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)}) {
        Ray ray = view.ray_through(corner * vec2(view.size()));
        ray.origin += moved;
        seen.include(second_axis == 1 ? ray.origin : landing_of(ray, level, view.lens().projection));
    }
    vec3 push(0);
    for (const auto& [side, axis] : {std::pair{0, 0}, {1, second_axis}}) {
        const float least = area.min[side] - seen.min[axis];
        const float most = area.max[side] - seen.max[axis];
        push[axis] = least <= most ? std::clamp(0.0f, least, most) : (least + most) / 2;
    }
    return push;
}

} // namespace

vec3 push_within(const CameraBounds& bounds, const View& view) {
    vec3 push(0);
    if (bounds.room) push = glm::clamp(view.eye(), bounds.room->min, bounds.room->max) - view.eye();
    if (bounds.area) push += push_into_area(*bounds.area, bounds.level, view, push);
    return push;
}

void check_camera_bounds(const CameraBounds& bounds) {
    const Rect area = bounds.area.value_or(Rect());
    for (const Box& box : {Box{vec3(area.min, bounds.level), vec3(area.max, bounds.level)},
                           bounds.room.value_or(Box{vec3(0), vec3(0)})}) {
        if (!is_finite(box.min) || !is_finite(box.max)) fail("Camera::set_bounds: a value is NaN or infinite");
        if (box.is_empty()) fail("Camera::set_bounds: a min is past its max");
    }
}

} // namespace keel
