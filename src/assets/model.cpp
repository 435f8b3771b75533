#include <keel/assets/model.hpp>

#include "core/fail.hpp"

namespace keel {
namespace {

void include_placed_vertices(Box& bounds, const Mesh& mesh, const mat4& world) {
    Box widest = bounds;
    widest.include(mesh.bounds().transformed(world));
    if (widest == bounds) return;

    const MeshData& data = *mesh.data();
    for (const uint32_t index : data.indices) bounds.include(transform_point(world, data.positions[index]));
}

} // namespace

size_t Model::triangle_count() const {
    size_t count = 0;
    for (const ModelNode& node : nodes) count += node.mesh.triangle_count();
    return count;
}

Box Model::bounds() const {
    Box placed;
    std::vector<mat4> worlds;
    worlds.reserve(nodes.size());
    for (const ModelNode& node : nodes) {
        if (node.parent && *node.parent >= worlds.size()) {
            fail("Model::bounds: the parent of node {} is not an earlier node", worlds.size());
        }
        worlds.push_back(node.parent ? worlds[*node.parent] * node.transform.matrix() : node.transform.matrix());
        if (node.mesh) include_placed_vertices(placed, node.mesh, worlds.back());
    }
    return placed;
}

} // namespace keel
