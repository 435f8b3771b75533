#include "visibility/occlusion/depth_steps.hpp"

#include <keel/math/raycast.hpp>

namespace keel {
namespace {

constexpr int fraction_bits = std::numeric_limits<float>::digits - 1;
/// 16 steps each time the depth doubles, and 1024 in all when orthographic.
constexpr int perspective_step_bits = 4;
constexpr int orthographic_step_bits = 10;
constexpr float widest_depth_ratio = 1e9f;

/// The depths between which an orthographic view probably sees the box. A wrong guess only hides less.
vec2 likely_depths(const View& view, const Box& bounds) {
    const Lens& lens = view.lens();
    const Box in_view = bounds.transformed(view.view_matrix());
    const vec2 whole = glm::clamp(vec2(-in_view.max.z, -in_view.min.z), lens.near_plane, lens.far_plane);
    const float per_metre = 1 / glm::length(vec3(view.camera_matrix()[2]));
    vec2 seen(whole.y, whole.x);
    for (const vec2 corner : {vec2(0, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1)}) {
        const Ray ray = view.ray_through(corner * vec2(view.size()));
        const auto within = is_finite(ray.origin) ? ray_interval(ray, bounds) : std::nullopt;
        if (!within) return whole;
        seen = {std::min(seen.x, lens.near_plane + within->enter * per_metre),
                std::max(seen.y, lens.near_plane + within->leave * per_metre)};
    }
    return {std::max(seen.x, whole.x), std::min(seen.y, whole.y)};
}

} // namespace

DepthSteps::DepthSteps(const View& view, const Box& bounds) {
    const Lens& lens = view.lens();
    if (lens.projection == Projection::Perspective) {
        shift = fraction_bits - perspective_step_bits;
        lowest = std::max(lens.near_plane, lens.far_plane / widest_depth_ratio);
        highest = lens.far_plane;
    } else {
        shift = fraction_bits - orthographic_step_bits;
        vec2 depths = likely_depths(view, bounds);
        // A few steps come before the nearest mesh, for terrain that stands in front of them all.
        depths.x -= (depths.y - depths.x) / 256;
        const float per_depth = 1 / (depths.y - depths.x);
        if (per_depth > 0 && std::isfinite(per_depth * depths.x)) {
            scale = per_depth;
            offset = 1 - depths.x * per_depth;
        }
    }
    first = std::bit_cast<uint32_t>(lowest) >> shift;
    count = (std::bit_cast<uint32_t>(highest) >> shift) - first + 1;
}

} // namespace keel
