#include "assets/occluder/occluder_shape.hpp"

#include "assets/detail_levels.hpp"
#include "assets/mesh_cache.hpp"
#include "assets/occluder/inner_polygons.hpp"
#include "assets/occluder/inner_solids.hpp"
#include "assets/occluder/surface_hulls.hpp"

#include <algorithm>

namespace keel {
namespace {

constexpr size_t most_hulls = 1024;
constexpr size_t most_hull_faces = 130;
constexpr size_t most_hull_edges = 256;
/// As a share of the mesh's area.
constexpr double least_hull_share = 2e-5;

/// Only the largest parts are filled with solids, and only if they have this share of the area of the very largest.
constexpr size_t most_filled_parts = 12;
constexpr double least_filled_share = 0.05;
constexpr double most_solids = 8;

/// A mesh whose bulky solids have this share of its area is a prop, not a place: its small faces add little to them.
constexpr double least_solid_share_of_prop = 0.35;
constexpr double least_hull_share_of_prop = 0.02;
constexpr size_t most_hulls_of_prop = 10;

/// A face with less of its part's area than this is only used alone if it is a wall, not a facet of something round.
constexpr double least_facet_share = 0.01;
/// An open convex part hides little when its rim is seen from the hollow side, so faces this large are also used alone.
constexpr double least_spare_face_share = 0.1;

double area_of_hull(const Hull& hull) {
    double area = 0;
    for (const Hull::Face& face : hull.faces) {
        const std::span<const uint32_t> corners = hull.corners_of(face);
        const glm::dvec3 first = hull.vertices[corners.front()];
        for (size_t i = 2; i < corners.size(); ++i) {
            const glm::dvec3 before = hull.vertices[corners[i - 1]];
            area += glm::length(glm::cross(before - first, glm::dvec3(hull.vertices[corners[i]]) - first)) / 2;
        }
    }
    return area;
}

/// False for the floor or a wall of a place that can be walked in.
bool is_bulky(const Hull& solid, const Box& whole) {
    constexpr float least_share_of_whole = 0.25f;
    constexpr float least_thickness = 0.15f;
    constexpr float most_of_whole = 0.6f;
    const vec3 size = solid.bounds.size();
    if (glm::all(glm::greaterThanEqual(size, most_of_whole * whole.size()))) return true;
    const vec3 least =
        glm::max(least_share_of_whole * whole.size(), least_thickness * std::max({size.x, size.y, size.z}));
    return glm::all(glm::greaterThanEqual(size, least));
}

/// Whether at least half of a region's border is open or a sharp crease.
bool is_wall(const WeldedMesh& mesh, const FlatRegion& region) {
    constexpr double crease_cosine = 0.75;
    double balance = 0;
    for (const uint32_t edge : region.border) {
        const uint32_t other = mesh.opposite[edge];
        const glm::dvec3 beyond = other == WeldedMesh::none ? glm::dvec3(0) : mesh.area_vector(other / 3);
        const double length = glm::distance(mesh.point_at(edge), mesh.point_at(WeldedMesh::next(edge)));
        balance += glm::dot(beyond, region.normal) <= crease_cosine * glm::length(beyond) ? length : -length;
    }
    return region.triangles.size() > 1 && balance >= 0;
}

class ShapeBuilder {
public:
    ShapeBuilder(const Mesh& mesh, uint32_t level)
        : mesh_(mesh.data()->positions, level_indices(mesh, level)), floor_(mesh.bounds().min.y) {}

    OccluderShape build() && {
        std::vector<MeshPart> parts = parts_of(mesh_);
        double area = 0;
        for (const MeshPart& part : parts) area += part.area;
        least_area_ = least_hull_share * area;
        std::erase_if(parts, [&](const MeshPart& part) { return part.area <= least_area_; });
        parts.resize(std::min(parts.size(), most_hulls));

        const std::span<const MeshPart> largest = std::span(parts).first(std::min(parts.size(), most_filled_parts));
        std::vector<Study> studies;
        studies.reserve(largest.size());
        for (const MeshPart& part : largest) studies.push_back(add_if_convex(part));
        // Closed parts go first, so that open ones can rest on their solids.
        for (const bool is_closed : {true, false}) {
            for (const Study& study : studies) {
                if (study.part->open_edges.empty() == is_closed) add_solids(study, study.part->area / parts[0].area);
            }
        }
        const bool is_prop = bulky_area_ >= least_solid_share_of_prop * area;
        if (is_prop) least_area_ = least_hull_share_of_prop * area;

        for (const Study& study : studies) add_faces(study);
        for (const MeshPart& part : std::span(parts).subspan(largest.size())) {
            if (part.area > least_area_ && shape_.hulls.size() < 2 * most_hulls) add_faces(add_if_convex(part));
        }
        keep_largest(is_prop ? most_hulls_of_prop : most_hulls);
        return std::move(shape_);
    }

private:
    struct Study {
        const MeshPart* part;
        FlatRegions flats;
        bool has_own_hull = false;
        /// Whether that hull hides all that the part does, from above the floor.
        bool is_settled = false;
    };

    Study add_if_convex(const MeshPart& part) {
        Study study{&part, flat_regions(mesh_, part, least_hull_share * part.area, region_seeds_)};
        const std::vector<FlatRegion>& regions = study.flats.regions;
        if (!study.flats.is_complete || regions.size() > most_hull_faces) return study;
        if (!is_convex_patch(mesh_, regions, study.flats.tolerance)) return study;
        Hull hull = hull_of_regions(mesh_, regions);
        if (hull.edge_count > most_hull_edges) return study;
        shape_.hulls.push_back(std::move(hull));
        study.has_own_hull = true;
        study.is_settled = regions.size() == 1 || lie_on_floor(mesh_, part.open_edges, floor_);
        return study;
    }

    void add_solids(const Study& study, double share) {
        if (study.is_settled || share < least_filled_share) return;
        const std::optional<ClosedPart> closed = close_part(mesh_, *study.part, floor_, shape_.hulls);
        if (!closed) return;
        for (Hull& solid : inner_solids(*closed, mesh_.rounding, static_cast<size_t>(std::ceil(share * most_solids)))) {
            if (is_bulky(solid, mesh_.bounds)) bulky_area_ += area_of_hull(solid);
            shape_.needs_view_from_above |= closed->needs_view_from_above;
            shape_.hulls.push_back(std::move(solid));
        }
    }

    void add_faces(const Study& study) {
        if (study.is_settled) return;
        size_t used = 0;
        for (const FlatRegion& region : study.flats.regions) {
            if (region.area < least_area_ || used >= most_hulls) break;
            const double share = region.area / study.part->area;
            if (study.has_own_hull && share < least_spare_face_share) break;
            if (share < least_facet_share && !is_wall(mesh_, region)) continue;
            ++used;
            if (region.is_convex) {
                shape_.hulls.push_back(hull_of_regions(mesh_, std::span(&region, 1)));
            } else {
                std::ranges::move(inner_polygons(mesh_, region), std::back_inserter(shape_.hulls));
            }
        }
    }

    void keep_largest(size_t most) {
        if (shape_.hulls.size() <= 1) return;
        std::vector<std::pair<double, size_t>> ranked;
        for (size_t i = 0; i < shape_.hulls.size(); ++i) {
            const double area = area_of_hull(shape_.hulls[i]);
            // Half, because a polygon is only part of the region that was large enough.
            if (area >= least_area_ / 2) ranked.emplace_back(-area, i);
        }
        std::ranges::sort(ranked);
        ranked.resize(std::min(ranked.size(), most));
        std::vector<Hull> kept;
        kept.reserve(ranked.size());
        for (const auto& [rank, i] : ranked) kept.push_back(std::move(shape_.hulls[i]));
        shape_.hulls = std::move(kept);
    }

    WeldedMesh mesh_;
    float floor_;
    std::vector<uint32_t> region_seeds_ = std::vector(mesh_.triangle_count(), WeldedMesh::none);
    double least_area_ = 0;
    double bulky_area_ = 0;
    OccluderShape shape_;
};

} // namespace

const OccluderShape& occluder_shape(const Mesh& mesh, uint32_t level) {
    return mesh.cache().occluders[level].get(
        [&] { return mesh.triangle_count() == 0 ? OccluderShape() : ShapeBuilder(mesh, level).build(); });
}

} // namespace keel
