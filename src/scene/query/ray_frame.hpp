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
        // Arithmetic, since a branch here could not be foreseen.
        const int is_z = static_cast<int>(std::abs(step.z) == 1);
        const int is_y = static_cast<int>(std::abs(step.y) == 1) & (1 - is_z);
        axes = {1 + is_y - is_z, 2 - 2 * is_y - is_z, is_y + 2 * is_z};
    }

    vec3 origin;
    vec3 step;
    std::array<int, 3> axes; ///< The two across the ray, and then the one along it.
};

/// A ray as the slab test wants it. It meets every box that the true ray comes within `padding` of.
struct SlabRay {
    /// How to find where it crosses one side of a branch's boxes.
    struct Side {
        size_t offset; ///< Of those planes in a branch, in bytes.
        /// It crosses the plane at `p` after `p * rate + start` steps.
        float rate;
        float start;
    };

    SlabRay(vec3 origin, vec3 step, vec3 padding) {
        set_axis(0, origin.x, step.x, padding.x);
        set_axis(1, origin.y, step.y, padding.y);
        set_axis(2, origin.z, step.z, padding.z);
    }

    std::array<Side, 3> enter;
    std::array<Side, 3> leave;

private:
    void set_axis(int axis, float origin, float step, float padding) {
        // With these the rate is finite, and a ray that runs in a box's side is inside it.
        constexpr float least_step = 1e-20f;
        constexpr float least_padding = 1e-9f;
        constexpr size_t to_max = offsetof(BoundsTree::Branch, max);
        const float rate = 1 / (step + std::copysign(least_step, step));
        const float lead = std::copysign(padding + least_padding, step);
        const size_t row = axis * BoundsTree::width * sizeof(float);
        const size_t backward = to_max * std::signbit(step);
        const float enter_rate = rate * (1 - ray_rounding);
        const float leave_rate = rate * (1 + ray_rounding);
        enter[axis] = {row + backward, enter_rate, -(origin + lead) * enter_rate};
        leave[axis] = {row + to_max - backward, leave_rate, (lead - origin) * leave_rate};
    }
};

/// The ray in a mesh's own space, with the same steps, padded for the rounding of its vertices in the world.
/// Nothing if the matrix flattens space, or nearly.
std::optional<SlabRay> slab_ray_within(const RayFrame& ray, const Affine& world, const Box& bounds);

/// Whether the ray may meet a box of a mesh within `limit` steps, whatever the matrix.
bool may_meet_placed(const RayFrame& ray, float limit, const Affine& world, const Box& box);

} // namespace keel
