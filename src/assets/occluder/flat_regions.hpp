#pragma once

#include "assets/occluder/welded_mesh.hpp"

namespace keel {

/// Joined triangles that lie in one plane and face the same way.
struct FlatRegion {
    glm::dvec3 normal{0};
    double area = 0;
    std::span<const uint32_t> triangles;
    /// The edges that have no opposite in the region.
    std::span<const uint32_t> border;
    /// Whether the border is one convex loop. Then it is listed in order.
    bool is_convex = false;
};

/// The flat regions of one part. They point into it, so it can be moved but not copied.
struct FlatRegions {
    FlatRegions() = default;
    FlatRegions(FlatRegions&&) = default;

    /// Largest first.
    std::vector<FlatRegion> regions;
    /// How far from a region's plane its points may be.
    double tolerance = 0;
    /// False if a region was left out.
    bool is_complete = true;

    std::vector<uint32_t> triangles;
    std::vector<uint32_t> borders;
};

/// Leaves out regions of less than `least_area`. `seeds` has an entry for each of the mesh's triangles, which must be
/// `none` for those of the part and is set to the first triangle of its region.
FlatRegions flat_regions(const WeldedMesh& mesh, const MeshPart& part, double least_area, std::span<uint32_t> seeds);

} // namespace keel
