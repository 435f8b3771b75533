#include "scene/query/surfaces.hpp"

#include <keel/math/raycast.hpp>

#include "assets/triangle_tree.hpp"
#include "scene/query/ground_search.hpp"
#include "scene/query/placed_mesh.hpp"

namespace keel {
namespace {

void search_mesh(const TriangleTree& triangles, const SurfacePlacement& placement, Slot slot, Probe& probe) {
    if (triangles.packs().empty()) return;
    Box region = region_in_floats(placement.local_block(probe.region()));
    // A mesh that is wholly inside a shape is settled by any triangle.
    if (const auto [a, b, c] = triangles.packs().front().triangle(0); contains(region, a)) {
        probe.test(placement.face(a, b, c), slot);
        if (probe.limit == Probe::finished) return;
    }
    const auto to_world = [&](const Box& box) { return placement.block(precise::Block::of(box)); };
    search_tree(triangles.tree(), all_layers, probe, region, to_world, [&](uint32_t pack) {
        const double limit_before = probe.limit;
        for (size_t lane = 0; lane < triangles.triangle_count(pack); ++lane) {
            const auto [a, b, c] = triangles.packs()[pack].triangle(lane);
            const precise::Face face = placement.face(a, b, c);
            if (probe.bound(precise::Block::around(face)) <= probe.limit) probe.test(face, slot);
            if (probe.limit == Probe::finished) return;
        }
        if (probe.limit != limit_before) region = region_in_floats(placement.local_block(probe.region()));
    });
}

/// Whether the ray leaves the mesh more often than it enters.
bool leaves_mesh(const Mesh& mesh, const Ray& ray) {
    int exits = 0;
    const auto count = [&](const Triangle3& triangle) {
        if (const auto hit = raycast(ray, triangle)) exits += glm::dot(hit->normal, ray.direction) > 0 ? 1 : -1;
    };
    TriangleTree::of(mesh).visit([&](const Box& box) { return ray_interval(ray, box).has_value(); }, count);
    return exits > 0;
}

} // namespace

void search_surface(SceneData& scene, const Surface& surface, Probe& probe) {
    if (surface.ground) {
        search_ground(*surface.ground, SurfacePlacement(scene.poses.fresh(surface.slot)), surface.slot, probe);
        return;
    }
    const PlacedMesh placed = queried_mesh(scene, surface.slot);
    search_mesh(TriangleTree::of(placed.mesh), SurfacePlacement(placed.world), surface.slot, probe);
}

bool mesh_encloses(SceneData& scene, Slot slot, const precise::Point& point) {
    const PlacedMesh placed = queried_mesh(scene, slot);
    const Mesh& mesh = placed.mesh;
    const vec3 local(SurfacePlacement(placed.world).to_local(point));
    if (!is_finite(local) || !contains(mesh.bounds(), local)) return false;
    // Looking six ways tells a shell with a side missing from a solid, and needs no mesh to be welded. The ways are
    // askew, so as not to run along the edges of a regular shape.
    constexpr std::array<vec3, 3> ways{{{1, 0.0137f, 0.0291f}, {0.0173f, 1, 0.0419f}, {0.0347f, 0.0113f, 1}}};
    return std::ranges::all_of(
        ways, [&](vec3 way) { return leaves_mesh(mesh, {local, way}) && leaves_mesh(mesh, {local, -way}); });
}

} // namespace keel
