#include <keel/level/level_info.hpp>
#include <keel/terrain/terrain.hpp>

#include "assets/placed_vertices.hpp"
#include "scene/animation/deformer.hpp"
#include "scene/scene_data.hpp"

namespace keel {
namespace {

/// Posing them takes long, and in a crowd few meshes reach past those before them.
void include_posed_vertices(Box& bounds, DeformerTable& deformers, Slot slot) {
    const MeshPose& pose = deformers.fresh_pose(slot);
    Box widest = bounds;
    widest.include(pose.bounds.transformed(pose.world.matrix()));
    if (widest == bounds && !pose.bounds.is_empty()) return;
    const auto [posed, world] = deformers.fresh_mesh(slot);
    include_placed_vertices(bounds, posed, world.matrix());
}

void add_to_extent(Extent& extent, SceneData& data, Slot slot) {
    const Node node = data.handle(slot);
    if (const Mesh& mesh = data.looks[data.appearances[slot].look].mesh) {
        extent.triangles += mesh.triangle_count();
        if (data.deformers.deforms(slot)) {
            include_posed_vertices(extent.bounds, data.deformers, slot);
        } else {
            include_placed_vertices(extent.bounds, mesh, node.world_matrix());
        }
    }
    if (const auto* terrain = node.try_get<Terrain>()) {
        const ivec2 cells = terrain->samples() - 1;
        extent.triangles += 2 * static_cast<size_t>(cells.x) * static_cast<size_t>(cells.y);
        extent.bounds.include(terrain->bounds().transformed(node.world_matrix()));
    }
}

} // namespace

Extent measure_subtrees(std::span<const Node> tops) {
    Extent extent;
    for (const Node top : tops) {
        SceneData& data = checked(top, "measure_subtrees");
        data.nodes.walk(SceneData::slot_of(top), [&](Slot slot) {
            if (data.appearances[slot].hidden) return false;
            add_to_extent(extent, data, slot);
            return true;
        });
    }
    return extent;
}

} // namespace keel
