#pragma once

#include "assets/occluder/hull.hpp"
#include "assets/occluder/welded_mesh.hpp"

#include <optional>

namespace keel {

using TriangleCorners = std::array<vec3, 3>;

/// A part with lids over its openings. A line of sight from outside the mesh to a point that it winds round, and that
/// is behind its limits, has met the front of one of the mesh's triangles.
struct ClosedPart {
    std::vector<TriangleCorners> triangles;
    /// Planes with unit normals.
    std::vector<glm::dvec4> limits;
    Box bounds;
    bool needs_view_from_above = false;
};

/// Whether all of `edges` lie on the plane y = `floor`.
bool lie_on_floor(const WeldedMesh& mesh, std::span<const uint32_t> edges, float floor);

/// Nothing if a line of sight could get in. An opening must lie on the plane y = `floor`, or be sunk in or rest on a
/// closed one of `neighbours`.
std::optional<ClosedPart> close_part(const WeldedMesh& mesh, const MeshPart& part, float floor,
                                     std::span<const Hull> neighbours);

} // namespace keel
