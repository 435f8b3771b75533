#include "assets/occluder/surface_hulls.hpp"

#include "assets/occluder/convex_polygon.hpp"

#include <algorithm>
#include <numeric>

namespace keel {
namespace {

using CornerLoop = std::vector<uint32_t>;

/// Up to this many edges, corners along a straight side are kept: a neighbour may share them.
constexpr size_t most_unstraightened_edges = 48;

double distance_from_line(glm::dvec3 point, glm::dvec3 start, glm::dvec3 end) {
    return glm::length(glm::cross(point - start, end - start)) / glm::distance(start, end);
}

/// Marks the corners at which a loop turns, and enough others that the rest are within rounding of its sides.
void mark_turns(std::span<const vec3> points, const CornerLoop& loop, double rounding, std::vector<uint8_t>& is_kept) {
    const size_t count = loop.size();
    const auto at = [&](size_t i) { return glm::dvec3(points[loop[i % count]]); };
    std::vector<size_t> turns;
    for (size_t i = 0; i < count; ++i) {
        if (!(distance_from_line(at(i), at(i + count - 1), at(i + 1)) <= rounding)) turns.push_back(i);
    }
    if (turns.size() < 3) {
        for (const uint32_t corner : loop) is_kept[corner] = 1;
        return;
    }
    turns.push_back(turns.front() + count);
    for (size_t side = 0; side + 1 < turns.size(); ++side) {
        const size_t start = turns[side];
        const size_t end = turns[side + 1];
        // Half, because other faces may keep some of these corners, which tilts the side.
        bool is_straight = true;
        for (size_t i = start + 1; i < end; ++i)
            is_straight &= distance_from_line(at(i), at(start), at(end)) <= rounding / 2;
        for (size_t i = start; i < (is_straight ? start + 1 : end); ++i) is_kept[loop[i % count]] = 1;
    }
}

/// Drops the corners at which no face turns. Returns whether there were any.
bool straighten_loops(std::vector<vec3>& points, std::span<CornerLoop> loops, double rounding) {
    std::vector<uint8_t> is_kept(points.size());
    for (const CornerLoop& loop : loops) mark_turns(points, loop, rounding, is_kept);
    std::vector<uint32_t> renamed(points.size());
    uint32_t kept = 0;
    for (size_t i = 0; i < points.size(); ++i) {
        renamed[i] = kept;
        if (is_kept[i]) points[kept++] = points[i];
    }
    points.resize(kept);
    for (CornerLoop& loop : loops) {
        std::erase_if(loop, [&](uint32_t corner) { return !is_kept[corner]; });
        for (uint32_t& corner : loop) corner = renamed[corner];
    }
    return kept < is_kept.size();
}

/// Cuts corners off a finely rounded polygon. Returns how many of its sides one may now span, or 0 if it is unchanged.
size_t thin_loop(CornerLoop& loop) {
    constexpr size_t most_corners = 64;
    if (loop.size() <= most_corners) return 0;
    const size_t longest_span = loop.size() / most_corners + 1;
    for (size_t i = 0; i < most_corners; ++i) loop[i] = loop[i * loop.size() / most_corners];
    loop.resize(most_corners);
    return longest_span;
}

/// Solids that share an edge are welded into one surface. It may be convex at every edge, yet pass through itself.
bool has_corner_in_front(const WeldedMesh& mesh, std::span<const FlatRegion> regions, double tolerance) {
    // Loose, because slight hollows add up, and a small face gives its plane poorly.
    const double most_height = 100 * tolerance;
    for (const FlatRegion& region : regions) {
        const glm::dvec4 plane = plane_through(mesh.point_at(region.border.front()), region.normal);
        const auto is_in_front = [&](uint32_t edge) { return height_above(plane, mesh.point_at(edge)) > most_height; };
        for (const FlatRegion& other : regions) {
            if (std::ranges::any_of(other.border, is_in_front)) return true;
        }
    }
    return false;
}

} // namespace

bool is_convex_patch(const WeldedMesh& mesh, std::span<const FlatRegion> regions, double tolerance) {
    for (const FlatRegion& region : regions) {
        if (!region.is_convex) return false;
        for (const uint32_t edge : region.border) {
            const uint32_t other = mesh.opposite[edge];
            if (other == WeldedMesh::none) continue;
            const glm::dvec3 beyond = mesh.point_at(WeldedMesh::next(WeldedMesh::next(other)));
            if (glm::dot(region.normal, beyond - mesh.point_at(edge)) > tolerance) return false;
        }
    }
    return !has_corner_in_front(mesh, regions, tolerance);
}

float distance_from_plane(const WeldedMesh& mesh, const FlatRegion& region, const glm::dvec4& plane) {
    double farthest = 0;
    for (const uint32_t triangle : region.triangles) {
        for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
            farthest = std::max(farthest, std::abs(height_above(plane, mesh.point_at(edge))));
        }
    }
    return static_cast<float>(farthest);
}

Hull polygon_hull(std::vector<vec3> corners) {
    CornerLoop loop(corners.size());
    std::iota(loop.begin(), loop.end(), 0);
    return {std::move(corners), std::span(&loop, 1)};
}

Hull hull_of_regions(const WeldedMesh& mesh, std::span<const FlatRegion> regions) {
    std::vector<uint32_t> used;
    for (const FlatRegion& region : regions) {
        for (const uint32_t edge : region.border) used.push_back(mesh.corners[edge]);
    }
    const size_t edge_count = used.size();
    std::ranges::sort(used);
    used.erase(std::unique(used.begin(), used.end()), used.end());
    std::vector<vec3> points;
    points.reserve(used.size());
    for (const uint32_t point : used) points.push_back(mesh.points[point]);

    std::vector<CornerLoop> loops;
    loops.reserve(regions.size());
    for (const FlatRegion& region : regions) {
        CornerLoop& loop = loops.emplace_back();
        loop.reserve(region.border.size());
        for (const uint32_t edge : region.border) {
            loop.push_back(static_cast<uint32_t>(std::ranges::lower_bound(used, mesh.corners[edge]) - used.begin()));
        }
    }
    const bool is_straightened =
        edge_count > most_unstraightened_edges && straighten_loops(points, loops, mesh.rounding);
    const size_t thinned_span = loops.size() == 1 ? thin_loop(loops.front()) : 0;

    Hull hull(std::move(points), loops);
    hull.has_mesh_edges = !is_straightened && thinned_span == 0;
    for (size_t i = 0; i < regions.size(); ++i) {
        hull.slack = std::max(hull.slack, distance_from_plane(mesh, regions[i], hull.faces[i].plane));
    }
    // Each corner that was cut off may have been hollow by a rounding, and such bends add up.
    hull.slack += static_cast<float>(static_cast<double>(thinned_span * thinned_span) * mesh.rounding);
    return hull;
}

} // namespace keel
