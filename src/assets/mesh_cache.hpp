#pragma once

#include "core/made_once.hpp"

#include <array>

namespace keel {

class DeformReach;
class TriangleTree;
struct DetailLevels;
struct OccluderShape;

/// Counting the whole mesh.
inline constexpr size_t max_detail_levels = 8;

/// What is derived from a mesh's geometry when it is first needed. Every copy of the mesh shares it.
struct MeshCache {
    MadeOnce<TriangleTree> triangles;
    MadeOnce<DeformReach> deform_reach;
    MadeOnce<DetailLevels> levels;
    std::array<MadeOnce<OccluderShape>, max_detail_levels> occluders;
};

} // namespace keel
