#pragma once

#include <keel/assets/mesh.hpp>

#include <span>

namespace keel {

/// Collapses a mesh's edges with meshoptimizer. That leaves a vertex alone where several share a place, as all do in a
/// flat-shaded mesh, so it is given joints: vertices that differ at most in their normals, taken as one.
class Simplifier {
public:
    /// It borrows the mesh.
    explicit Simplifier(const MeshData& mesh);

    /// Fewer triangles for `indices`, about `error` away at most. Open borders stay as they are, as do the triangles
    /// that are `pinned`, which come last, and seams in UV or colour stay seams.
    std::vector<uint32_t> simplify(std::span<const uint32_t> indices, const std::vector<bool>& pinned,
                                   float error) const;

private:
    uint32_t vertex_facing(uint32_t joint, vec3 facing) const;

    const MeshData& mesh_;
    std::vector<uint32_t> joint_of_vertex_;
    std::vector<vec3> joint_positions_;
    /// The vertices of each joint, as linked lists.
    std::vector<uint32_t> first_of_joint_;
    std::vector<uint32_t> next_in_joint_;
    float extent_ = 0;
};

} // namespace keel
