#include "assets/occluder/inner_polygons.hpp"

#include "assets/occluder/convex_polygon.hpp"
#include "assets/occluder/surface_hulls.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace keel {
namespace {

constexpr size_t most_seed_triangles = 512;
constexpr size_t most_polygons = 256;
/// Polygons times border edges. It keeps the time for a long border linear.
constexpr size_t most_edge_visits = 100'000;
constexpr size_t fewest_polygons = 4;
/// Beyond this, the mesh's corners along a polygon's sides are left out.
constexpr size_t most_polygon_corners = 32;

struct BorderEdge {
    std::array<glm::dvec3, 2> ends;
    glm::dvec4 plane; // Upright on the region, which is behind it.
    double order = 0;
};

/// Points spread over the region, those of its largest triangles first.
std::vector<glm::dvec3> seeds_in_region(const WeldedMesh& mesh, const FlatRegion& region) {
    std::vector<std::pair<double, uint32_t>> by_area;
    by_area.reserve(region.triangles.size());
    for (const uint32_t triangle : region.triangles) {
        const double area = glm::dot(mesh.area_vector(triangle), region.normal);
        if (area > 0) by_area.emplace_back(-area, triangle);
    }
    const size_t stride = by_area.size() / most_seed_triangles + 1;
    std::ranges::sort(by_area);
    std::vector<glm::dvec3> seeds;
    for (size_t i = 0; i < by_area.size(); i += stride) {
        const uint32_t first = 3 * by_area[i].second;
        const glm::dvec3 center = (mesh.point_at(first) + mesh.point_at(first + 1) + mesh.point_at(first + 2)) / 3.0;
        seeds.push_back(center);
        for (uint32_t edge = first; edge < first + 3; ++edge) seeds.push_back((center + mesh.point_at(edge)) / 2.0);
    }
    return seeds;
}

/// Cuts a polygon down until no edge of the border passes through it. If it still holds its seed, it is in the region.
class PolygonCarver {
public:
    PolygonCarver(const WeldedMesh& mesh, const FlatRegion& region)
        : normal_(region.normal),
          tolerance_(2 * mesh.rounding),
          reach_(glm::distance(glm::dvec3(mesh.bounds.min), glm::dvec3(mesh.bounds.max))) {
        border_.reserve(region.border.size());
        for (const uint32_t edge : region.border) {
            const glm::dvec3 start = mesh.point_at(edge);
            const glm::dvec3 end = mesh.point_at(WeldedMesh::next(edge));
            const glm::dvec3 outward = glm::cross(end - start, normal_);
            if (outward != glm::dvec3(0))
                border_.push_back({{start, end}, plane_through(start, glm::normalize(outward))});
        }
    }

    /// False if the seed is too near the line of an edge to tell its side.
    bool carve(const glm::dvec3& seed) {
        // An edge that faces away from the seed is behind one that faces it, and so goes last.
        for (BorderEdge& edge : border_) {
            edge.order = glm::distance(seed, nearest_on_side(edge.ends[0], edge.ends[1], seed));
            if (height_above(edge.plane, seed) > -tolerance_) edge.order += reach_;
        }
        std::ranges::sort(border_, {}, &BorderEdge::order);
        cuts_.clear();
        polygon_.assign_square(seed, normal_, reach_);
        for (const BorderEdge& edge : border_) {
            if (!passes_through(edge)) continue;
            if (height_above(edge.plane, seed) > -tolerance_ || cuts_.size() == most_cuts) return false;
            cuts_.push_back(edge.plane);
            polygon_.clip(edge.plane);
        }
        return cuts_.size() >= 3;
    }

    bool holds(const glm::dvec3& point) const {
        return std::ranges::all_of(cuts_,
                                   [&](const glm::dvec4& cut) { return height_above(cut, point) <= tolerance_; });
    }

    /// The polygon, through the mesh's own points wherever its sides run along the border.
    std::optional<Hull> hull() const {
        std::vector<glm::dvec3> corners;
        for (const glm::dvec3& corner : polygon_.corners()) {
            if (corners.empty() || !(is_same(corner, corners.back()) || is_same(corner, corners[0])))
                corners.push_back(corner);
        }
        const size_t count = corners.size();
        if (count < 3) return std::nullopt;
        std::vector<std::vector<glm::dvec3>> stops(count);
        size_t stop_count = 0;
        glm::dvec3 center(0);
        for (size_t i = 0; i < count; ++i) {
            stops[i] = border_points_along(corners[i], corners[(i + 1) % count]);
            stop_count += stops[i].size();
            center += corners[i] / static_cast<double>(count);
        }
        const bool keeps_stops = stop_count <= most_polygon_corners + count;
        std::vector<vec3> points;
        for (size_t i = 0; i < count; ++i) {
            points.emplace_back(settled(corners[i], stops[(i + count - 1) % count], stops[i], center));
            for (const glm::dvec3& stop : stops[i]) {
                if (keeps_stops && !is_same(stop, corners[i]) && !is_same(stop, corners[(i + 1) % count]))
                    points.emplace_back(stop);
            }
        }
        Hull made = polygon_hull(std::move(points));
        made.has_mesh_edges = keeps_stops;
        made.slack += static_cast<float>(2 * tolerance_);
        return made;
    }

private:
    static constexpr size_t most_cuts = 256;

    bool passes_through(const BorderEdge& edge) {
        piece_.assign(edge.ends);
        for (const glm::dvec4& cut : cuts_) {
            piece_.clip(cut + glm::dvec4(0, 0, 0, tolerance_));
            if (piece_.is_empty()) return false;
        }
        return true;
    }

    bool is_same(const glm::dvec3& a, const glm::dvec3& b) const {
        return glm::length(glm::cross(a - b, normal_)) <= tolerance_;
    }

    /// In order, the ends of the border's edges that run along a side, as far as they are on it.
    std::vector<glm::dvec3> border_points_along(const glm::dvec3& start, const glm::dvec3& end) const {
        const glm::dvec3 direction = glm::normalize(end - start);
        const glm::dvec4 line = plane_through(start, glm::cross(direction, normal_));
        std::vector<glm::dvec3> found;
        for (const BorderEdge& edge : border_) {
            const auto& [from, to] = edge.ends;
            if (std::abs(height_above(line, from)) > tolerance_ || std::abs(height_above(line, to)) > tolerance_)
                continue;
            if (glm::dot(to - from, direction) <= 0) continue;
            for (const glm::dvec3& point : edge.ends) {
                if (is_same(point, nearest_on_side(start, end, point))) found.push_back(point);
            }
        }
        std::ranges::sort(found, {}, [&](const glm::dvec3& point) { return glm::dot(point, direction); });
        found.erase(std::unique(found.begin(), found.end()), found.end());
        return found;
    }

    /// The mesh's point at a corner. If it has none the corner is drawn in, so that its sides match no other edge.
    glm::dvec3 settled(const glm::dvec3& corner, std::span<const glm::dvec3> before, std::span<const glm::dvec3> after,
                       const glm::dvec3& center) const {
        if (!before.empty() && is_same(before.back(), corner)) return before.back();
        if (!after.empty() && is_same(after.front(), corner)) return after.front();
        constexpr double share_drawn_in = 1e-4;
        return glm::mix(corner, center, std::clamp(tolerance_ / glm::distance(corner, center), share_drawn_in, 1.0));
    }

    glm::dvec3 normal_;
    double tolerance_;
    double reach_;
    std::vector<BorderEdge> border_;
    std::vector<glm::dvec4> cuts_;
    ConvexPolygon polygon_;
    ConvexPolygon piece_;
};

} // namespace

std::vector<Hull> inner_polygons(const WeldedMesh& mesh, const FlatRegion& region) {
    std::vector<Hull> hulls;
    if (region.border.empty()) return hulls;
    PolygonCarver carver(mesh, region);
    std::vector<glm::dvec3> seeds = seeds_in_region(mesh, region);
    const size_t tries = std::clamp(most_edge_visits / region.border.size(), fewest_polygons, most_polygons);
    const glm::dvec4 plane = plane_through(mesh.point_at(region.border.front()), region.normal);
    const float unevenness = distance_from_plane(mesh, region, plane);
    for (size_t i = 0; i < tries && !seeds.empty(); ++i) {
        const glm::dvec3 seed = seeds.front();
        seeds.erase(seeds.begin());
        if (!carver.carve(seed)) continue;
        std::erase_if(seeds, [&](const glm::dvec3& other) { return carver.holds(other); });
        if (std::optional<Hull> hull = carver.hull()) {
            // The polygon and the triangles may be on opposite sides of the plane.
            hull->slack += 2 * unevenness;
            hulls.push_back(std::move(*hull));
        }
    }
    return hulls;
}

} // namespace keel
