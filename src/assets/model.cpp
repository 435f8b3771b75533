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

std::vector<mat4> Model::placements() const {
    std::vector<mat4> placed;
    placed.reserve(nodes.size());
    for (const ModelNode& node : nodes) {
        if (node.parent && *node.parent >= placed.size()) {
            fail("Model: the parent of node {} is not an earlier node", placed.size());
        }
        placed.push_back(node.parent ? placed[*node.parent] * node.transform.matrix() : node.transform.matrix());
    }
    return placed;
}

Box Model::bounds() const {
    const std::vector<mat4> placed = placements();
    Box whole;
    for (size_t i = 0; i < nodes.size(); ++i) {
        if (nodes[i].mesh) include_placed_vertices(whole, nodes[i].mesh, placed[i]);
    }
    return whole;
}

} // namespace keel
