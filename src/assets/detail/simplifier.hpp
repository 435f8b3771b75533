#pragma once

#include <keel/assets/mesh.hpp>

#include <span>

namespace keel {

/// Collapses a mesh's edges with meshoptimizer. That leaves a vertex alone where several share a place, as all do in a
/// flat-shaded mesh, so it is given joints: vertices that differ at most in their normals, taken as one.
class Simplifier {
public:
    /// It borrows the mesh. Without `keeps_seams`, a joint is all the vertices at a place, whatever their UVs and
    /// colours.
    Simplifier(const MeshData& mesh, bool keeps_seams);

    /// Fewer triangles for `indices`, about `error` away at most. Open borders stay as they are, as do the triangles
    /// that are `pinned`, which come last.
    std::vector<uint32_t> simplify(std::span<const uint32_t> indices, const std::vector<bool>& pinned,
                                   float error) const;

private:
    /// Turns a triangle's joints into the vertices that best suit its face and each other.
    void choose_vertices(std::span<uint32_t> corners) const;
    float paint_gap(uint32_t a, uint32_t b) const;

    const MeshData& mesh_;
    std::vector<uint32_t> joint_of_vertex_;
    std::vector<vec3> joint_positions_;
    /// The vertices of each joint, as linked lists.
    std::vector<uint32_t> first_of_joint_;
    std::vector<uint32_t> next_in_joint_;
    float extent_ = 0;
};

} // namespace keel
