#include "scene/query/placed_mesh.hpp"

#include "assets/triangle_tree.hpp"

namespace keel {

PlacedMesh queried_posed_mesh(SceneData& scene, Slot slot) {
    const PlacedMesh placed = scene.deformers.fresh_mesh(slot);
    placed.mesh.cache().triangles.get(
        [&] { return TriangleTree(TriangleTree::of(scene.deformers.find(slot)->mesh), *placed.mesh.data()); });
    return placed;
}

} // namespace keel
