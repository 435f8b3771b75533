#pragma once

#include <keel/assets/mesh.hpp>

#include <atomic>
#include <span>

namespace keel {

/// A mesh with fewer triangles than this is always drawn whole.
inline constexpr size_t fewest_triangles_for_levels = 200;

struct DetailLevel {
    std::vector<uint32_t> indices; ///< Of the mesh's own vertices.
    /// How far, in the mesh's units, its surface and what is painted on it may be from the whole mesh's.
    float error = 0;
};

/// Levels 1 and up, each with fewer triangles and more error than the last. There may be none.
struct DetailLevels {
    std::vector<DetailLevel> simpler;
};

/// No level of the mesh has less error than this, which is known without making them.
float least_level_error(const Mesh& mesh);

/// Made when first asked for, on all cores for a big mesh. They depend on nothing but the mesh, which must exist.
const DetailLevels& detail_levels(const Mesh& mesh);
/// The same on the calling thread alone, and it gives up and returns false soon after `cancelled` is set.
bool make_detail_levels(const Mesh& mesh, const std::atomic<bool>& cancelled);

/// The triangles of one level of a mesh, as indices of the mesh's own vertices. Level 0 is the whole mesh, and any
/// other must have been made.
std::span<const uint32_t> level_indices(const Mesh& mesh, uint32_t level);

} // namespace keel
