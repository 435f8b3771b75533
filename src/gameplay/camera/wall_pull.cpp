#include "gameplay/camera/wall_pull.hpp"

#include "gameplay/sliding/push_out.hpp"

namespace keel {
namespace {

bool is_wall(SceneData& scene, Slot slot, const WallOptions& options, std::span<const Node> ignored) {
    const Look& look = scene.looks[scene.appearances[slot].look];
    if (look.material.is_blended()) return false;
    const mat4 world = scene.poses.fresh(slot).matrix();
    const vec3 size = look.mesh.bounds().size();
    const auto side = [&](int axis) { return size[axis] * glm::length(vec3(world[axis])); };
    if (std::max({side(0), side(1), side(2)}) < options.least_size) return false;
    return std::ranges::none_of(ignored, [&](Node top) {
        return top && SceneData::of(top) == &scene && scene.nodes.is_within(slot, SceneData::slot_of(top));
    });
}

/// Of a ball about the eye that holds the near plane, with some room for a shake.
float near_plane_reach(const RigStep& step) {
    constexpr float room = 1.2f;
    const vec3 scale = glm::abs(decompose(step.camera.world_matrix()).transform.scale);
    return glm::length(vec3(step.half_extent(), 1) * scale) * step.lens.near_plane * room;
}

} // namespace

vec3 WallPull::eye_for(const CameraShot& shot, const WallOptions& options, std::span<const Node> ignored,
                       const RigStep& step) {
    SurfaceSearch search(step.camera.scene(), {.layers = options.layers}, "Camera");
    std::vector<Slot> around_pivot;
    search.admits = [&](const Surface& surface) {
        return !surface.ground && !std::ranges::binary_search(around_pivot, surface.slot) &&
               is_wall(search.scene(), surface.slot, options, ignored);
    };
    // A solid around the pivot is the body that it belongs to, or something that it is passing through.
    // Asking only of walls spares posing the subject's mesh.
    around_pivot = search.solids_around(shot.pivot);
    precise::Capsule ball{shot.pivot, near_plane_reach(step)};
    push_off_surfaces(search, ball, ball.radius / 100);

    const precise::Point way = precise::Point(shot.position) - ball.center;
    const auto impact = sweep_capsule(search, ball, way);
    const auto wanted = static_cast<float>(glm::length(way));
    const float clear = impact ? static_cast<float>(impact->distance) : wanted;

    constexpr float all_but_there = 0.9999f;
    float distance = held_distance_.value_or(clear);
    step.ease(distance, clear, options.rate);
    distance = std::min(distance, clear);
    const bool is_free = wanted == 0 || (!impact && distance >= wanted * all_but_there);
    held_distance_ = is_free ? std::nullopt : std::optional(distance);
    return is_free ? shot.position : vec3(ball.center + way * double{distance / wanted});
}

} // namespace keel
