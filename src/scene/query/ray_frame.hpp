#pragma once

#include "assets/triangle_tree.hpp"

#include <keel/math/transform.hpp>

#include <algorithm>

namespace keel {

/// More than the share of a value that a few float operations can lose.
inline constexpr float ray_rounding = 8 * std::numeric_limits<float>::epsilon();

inline float largest_part(vec3 vector) {
    return std::max(std::max(std::abs(vector.x), std::abs(vector.y)), std::abs(vector.z));
}

/// A ray, measured in steps of one metre along the axis that it runs most nearly along.
struct RayFrame {
    explicit RayFrame(const Ray& ray) : origin(ray.origin), step(ray.direction / largest_part(ray.direction)) {
        const vec3 size = glm::abs(ray.direction);
        const int first_two = size.y > size.x ? 1 : 0;
        const int along = size.z > std::max(size.x, size.y) ? 2 : first_two;
        axes = {(along + 1) % 3, (along + 2) % 3, along};
    }

    vec3 origin;
    vec3 step;
    std::array<int, 3> axes; ///< The two across the ray, and then the one along it.
};

/// A ray as the slab test wants it. It meets every box that the true ray comes within `padding` of.
struct SlabRay {
    SlabRay(vec3 origin, vec3 step, vec3 padding) {
        // With these, no product is NaN and a ray that runs in a box's side is inside it.
        constexpr float steepest = 1e30f;
        constexpr float least_padding = 1e-15f;
        for (int axis = 0; axis < 3; ++axis) {
            const float rate = std::clamp(1 / step[axis], -steepest, steepest);
            const float lead = std::copysign(padding[axis] + least_padding, rate);
            enter_origin[axis] = origin[axis] + lead;
            leave_origin[axis] = origin[axis] - lead;
            enter_rate[axis] = rate * (1 - ray_rounding);
            leave_rate[axis] = rate * (1 + ray_rounding);
            runs_backward[axis] = std::signbit(rate);
        }
    }

    vec3 enter_origin;
    vec3 leave_origin;
    vec3 enter_rate; ///< Steps for each unit of the axis.
    vec3 leave_rate;
    glm::bvec3 runs_backward;
};

/// The ray in a mesh's own space, with the same steps, padded for the rounding of its vertices in the world.
/// Nothing if the matrix flattens space, or nearly.
std::optional<SlabRay> slab_ray_within(const RayFrame& ray, const Affine& world, const Box& bounds);

/// Whether the ray may meet a box of a mesh within `limit` steps, whatever the matrix.
bool may_meet_placed(const RayFrame& ray, float limit, const Affine& world, const Box& box);

} // namespace keel
