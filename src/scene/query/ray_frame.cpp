#include "scene/query/ray_frame.hpp"

namespace keel {
namespace {

/// How far rounding may move a point of the box, as the ray sees it.
float rounding_in_world(const RayFrame& ray, const Affine& world, const Box& box) {
    const vec4 corner(glm::max(glm::abs(box.min), glm::abs(box.max)), 1);
    float farthest = 0;
    for (const vec4& row : world.rows) farthest = std::max(farthest, glm::dot(glm::abs(row), corner));
    return ray_rounding * (farthest + largest_part(ray.origin));
}

} // namespace

std::optional<SlabRay> slab_ray_within(const RayFrame& ray, const Affine& world, const Box& bounds) {
    constexpr double least_squareness = 1e-4;
    constexpr double most_stretch = 1e12;
    const glm::dmat3 linear(world.matrix());
    const glm::dmat3 inverse_rows = glm::transpose(glm::inverse(linear));
    const glm::dvec3 offset = glm::dvec3(ray.origin) - glm::dvec3(world.position());
    const double rounding = rounding_in_world(ray, world, bounds);
    const auto spread_of = [](const glm::dvec3& vector) { return glm::dot(glm::abs(vector), glm::dvec3(1)); };
    vec3 padding;
    for (int axis = 0; axis < 3; ++axis) {
        const double spread = spread_of(inverse_rows[axis]);
        const bool is_tame = spread < most_stretch && spread > 1 / most_stretch;
        if (!is_tame || spread * spread_of(linear[axis]) > 1 / least_squareness) return std::nullopt;
        padding[axis] = static_cast<float>(spread * rounding);
    }
    return SlabRay(offset * inverse_rows, glm::dvec3(ray.step) * inverse_rows, padding);
}

bool may_meet_placed(const RayFrame& ray, float limit, const Affine& world, const Box& box) {
    const Box placed = box.transformed(world.matrix());
    const float padding = rounding_in_world(ray, world, box);
    const auto interval = ray_interval({ray.origin, ray.step}, Box{placed.min - padding, placed.max + padding});
    return interval && interval->enter <= limit;
}

} // namespace keel
