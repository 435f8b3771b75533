#pragma once

#include "assets/occluder/welded_mesh.hpp"

namespace keel {

/// Joined triangles that lie in one plane and face the same way.
struct FlatRegion {
    glm::dvec3 normal{0}; ///< Zero if it has no area.
    double area = 0;
    std::span<const uint32_t> triangles;
    /// The edges that have no opposite in the region.
    std::span<const uint32_t> border;
    /// Whether the border is one convex loop. Then it is listed in order.
    bool is_convex = false;
};

/// Divides the parts of a mesh into flat regions, one part at a time.
class FlatRegions {
public:
    explicit FlatRegions(const WeldedMesh& mesh);

    /// Leaves out regions of less than `least_area`. They last until the next call. Ask for each part only once.
    std::span<const FlatRegion> of(const MeshPart& part, double least_area);

    /// How far from a plane the points of `part` may be and still count as in it.
    double tolerance(const MeshPart& part) const;

private:
    FlatRegion grow(uint32_t seed, double tolerance);
    bool is_border(uint32_t edge) const;
    void trace_border(FlatRegion& region, double tolerance);

    const WeldedMesh& mesh_;
    std::vector<uint32_t> seed_of_; // For each triangle, the first of its region.
    std::vector<uint32_t> triangles_;
    std::vector<uint32_t> borders_;
    std::vector<FlatRegion> regions_;
};

} // namespace keel
