#include "assets/occluder/occluder_shape.hpp"

#include "assets/detail_levels.hpp"
#include "assets/mesh_cache.hpp"
#include "assets/occluder/surface_hulls.hpp"

#include <algorithm>

namespace keel {
namespace {

constexpr size_t most_hull_faces = 600;

OccluderShape derive_shape(const WeldedMesh& mesh) {
    OccluderShape shape;
    FlatRegions flat_regions(mesh);
    for (const MeshPart& part : parts_of(mesh)) {
        const std::span<const FlatRegion> regions = flat_regions.of(part, 0);
        if (regions.size() <= most_hull_faces && is_convex_patch(mesh, regions, flat_regions.tolerance(part))) {
            shape.hulls.push_back(hull_of_regions(mesh, regions));
        }
    }
    std::ranges::stable_sort(shape.hulls, std::greater(),
                             [](const Hull& hull) { return glm::length(hull.bounds.size()); });
    return shape;
}

} // namespace

const OccluderShape& occluder_shape(const Mesh& mesh, uint32_t level) {
    return mesh.cache().occluders[level].get(
        [&] { return derive_shape(WeldedMesh(mesh.data()->positions, level_indices(mesh, level))); });
}

} // namespace keel
