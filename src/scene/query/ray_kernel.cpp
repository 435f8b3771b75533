#include "scene/query/ray_kernel.hpp"

#include "scene/query/placed_mesh.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "scene/query/ray_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include "scene/query/ray_lanes.hpp"

HWY_BEFORE_NAMESPACE();
namespace keel::HWY_NAMESPACE {

/// A triangle of a node's mesh.
struct PlacedTriangle {
    const TriangleTree::Pack* pack = nullptr;
    uint32_t lane = 0;
    Slot slot = no_slot;
};

/// Calls `on_pack(index)` for the packs of a mesh that the ray may meet within `limit`.
HWY_NOINLINE void walk_mesh(const Mesh& mesh, const Affine& world, const RayFrame& ray, const float& limit,
                            FunctionRef<void(uint32_t)> on_pack) {
    const BoundsTree& tree = TriangleTree::of(mesh).tree();
    if (const std::optional<SlabRay> local = slab_ray_within(ray, world, mesh.bounds())) {
        walk_along(tree, *local, all_layers, limit, [&](uint32_t pack, float) { on_pack(pack); });
    } else {
        tree.visit([&](const Box& box) { return may_meet_placed(ray, limit, world, box); }, on_pack);
    }
}

/// The triangles of one pack that a ray passes through.
struct Crossings {
    const TriangleTree::Pack& pack;
    const PackLanes& steps;
    uint32_t lanes;
    Slot slot;
    float box_entry;

    Ranked nearest() const {
        const auto at = [this](int lane) { return ranked(steps[lane], lane); };
        // There are seldom more than two, and one is taken twice to save a branch.
        Ranked best = at(static_cast<int>(std::bit_width(lanes)) - 1);
        uint32_t left = lanes;
        do {
            Ranked other = at(std::countr_zero(left));
            put_in_order(best, other);
            left &= left - 1;
        } while (left & (left - 1));
        return best;
    }
};

/// Calls `on_crossings` for each pack with a triangle that the ray passes through within `limit`.
template <class OnCrossings>
HWY_INLINE void cross_meshes(SceneData& scene, const RayFrame& ray, const QueryFilter& filter, const float& limit,
                             OnCrossings&& on_crossings) {
    const BoundsTree& tree = scene.index.fresh();
    const SlabRay slabs(ray.origin, ray.step, glm::max(ray.origin, -ray.origin) * ray_rounding);
    walk_along(tree, slabs, filter.layers(), limit, [&](Slot slot, float entry) HWY_ATTR {
        if (filter.ignores(slot)) return;
        hwy::Prefetch(&scene.nodes[slot]);
        const PlacedMesh placed = queried_mesh(scene, slot);
        const Mesh& mesh = placed.mesh;
        const Affine& world = placed.world;
        const TriangleTree& triangles = TriangleTree::of(mesh);
        const auto cross = [&, slot, entry](uint32_t index) HWY_ATTR {
            const TriangleTree::Pack& pack = triangles.packs()[index];
            PackLanes steps;
            const uint32_t lanes = lanes_crossed(pack, triangles.triangle_count(index), world, ray, limit, steps);
            if (lanes != 0) on_crossings(Crossings{pack, steps, lanes, slot, entry});
        };
        if (triangles.packs().size() == 1) return cross(0);
        walk_mesh(mesh, world, ray, limit, decltype(cross)(cross));
    });
}

/// At right angles to the triangle in the world, and of any length. Zero if it has no area there.
HWY_INLINE glm::dvec3 world_normal_of(const Triangle3& triangle, const Affine& world) {
    const glm::dmat3 rows(vec3(world.rows[0]), vec3(world.rows[1]), vec3(world.rows[2]));
    const glm::dvec3 first(triangle.a);
    return glm::cross((glm::dvec3(triangle.b) - first) * rows, (glm::dvec3(triangle.c) - first) * rows);
}

HWY_FLATTEN std::optional<Hit> first_mesh_hit_here(SceneData& scene, const Ray& given, float max_distance,
                                                   const QueryFilter& filter) {
    const RayFrame ray(given);
    const float step_length = glm::length(ray.step);
    float limit = std::min(max_distance / step_length * (1 + ray_rounding), std::numeric_limits<float>::max());
    PlacedTriangle nearest;
    cross_meshes(scene, ray, filter, limit, [&](const Crossings& crossings) HWY_ATTR {
        const Ranked first = crossings.nearest();
        // Nothing is nearer than its box, so which boxes the walk skips cannot change the result.
        const float steps = std::max(steps_of(first), crossings.box_entry);
        if (steps == limit && nearest.pack && crossings.slot >= nearest.slot) return;
        limit = steps;
        nearest = {&crossings.pack, number_of(first), crossings.slot};
    });
    if (!nearest.pack || limit * step_length > max_distance) return std::nullopt;

    glm::dvec3 normal = world_normal_of(nearest.pack->triangle(nearest.lane), queried_world(scene, nearest.slot));
    if (normal == glm::dvec3(0)) normal = ray.step;
    normal *= std::copysign(1 / glm::length(normal), -glm::dot(normal, glm::dvec3(ray.step)));
    return Hit{scene.handle(nearest.slot), ray.origin + ray.step * limit, normal, limit * step_length};
}

/// Whether both points are clear of the triangle's plane, by more than placing one on it could miss by.
bool stands_between(const Triangle3& triangle, const Affine& world, vec3 from, vec3 to) {
    constexpr float touching = 1e-4f;
    constexpr float most_share_of_line = 1e-3f;
    const mat4 matrix = world.matrix();
    float farthest = std::max(largest_part(from), largest_part(to));
    for (const vec3& corner : {triangle.a, triangle.b, triangle.c})
        farthest = std::max(farthest, largest_part(transform_point(matrix, corner)));
    const float allowance =
        std::min(touching, most_share_of_line * largest_part(to - from)) + farthest * ray_rounding / 2;

    const glm::dvec3 normal = glm::normalize(world_normal_of(triangle, world));
    const glm::dvec3 corner(glm::dmat4(matrix) * glm::dvec4(triangle.a, 1));
    const auto is_clear = [&](vec3 point) {
        return std::abs(glm::dot(normal, glm::dvec3(point) - corner)) > allowance;
    };
    return is_clear(from) && is_clear(to);
}

bool meshes_block_here(SceneData& scene, vec3 from, vec3 to, const QueryFilter& filter) {
    float limit = largest_part(to - from);
    cross_meshes(scene, RayFrame({from, to - from}), filter, limit, [&](const Crossings& crossings) {
        const Affine& world = queried_world(scene, crossings.slot);
        for (uint32_t left = crossings.lanes; left != 0; left &= left - 1) {
            if (stands_between(crossings.pack.triangle(std::countr_zero(left)), world, from, to)) limit = -1;
        }
    });
    return limit < 0;
}

} // namespace keel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace keel {

HWY_EXPORT(first_mesh_hit_here);
HWY_EXPORT(meshes_block_here);

std::optional<Hit> first_mesh_hit(SceneData& scene, const Ray& ray, float max_distance, const QueryFilter& filter) {
    return HWY_DYNAMIC_DISPATCH(first_mesh_hit_here)(scene, ray, max_distance, filter);
}

bool meshes_block(SceneData& scene, vec3 from, vec3 to, const QueryFilter& filter) {
    return HWY_DYNAMIC_DISPATCH(meshes_block_here)(scene, from, to, filter);
}

} // namespace keel
#endif
