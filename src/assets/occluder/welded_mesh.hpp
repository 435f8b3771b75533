#pragma once

#include <keel/math/shapes.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace keel {

/// Triangles joined where their corners are at exactly the same place, which is where a GPU leaves no crack.
/// Edge `3 * t + i` runs from corner `i` of triangle `t` to the next. Repeated triangles are left out, as are those
/// with two corners in one place.
struct WeldedMesh {
    static constexpr uint32_t none = UINT32_MAX;

    WeldedMesh(std::span<const vec3> positions, std::span<const uint32_t> indices);

    static uint32_t next(uint32_t edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
    uint32_t triangle_count() const { return static_cast<uint32_t>(corners.size() / 3); }
    uint32_t end_of(uint32_t edge) const { return corners[next(edge)]; }
    glm::dvec3 point_at(uint32_t edge) const { return points[corners[edge]]; }
    /// Its normal, times twice its area.
    glm::dvec3 area_vector(uint32_t triangle) const {
        const glm::dvec3 first = point_at(3 * triangle);
        return glm::cross(point_at(3 * triangle + 1) - first, point_at(3 * triangle + 2) - first);
    }

    std::vector<vec3> points;
    /// For each edge, the point at which it starts.
    std::vector<uint32_t> corners;
    /// For each edge, the one that runs back along it, or `none`. Where several do, the flattest join is taken.
    std::vector<uint32_t> opposite;
    Box bounds;
    /// How far storing points as floats may have moved one from the line or plane of others.
    double rounding = 0;
};

/// Triangles that are joined by their edges.
struct MeshPart {
    std::vector<uint32_t> triangles;
    /// Those that have no opposite.
    std::vector<uint32_t> open_edges;
    Box bounds;
    double area = 0;
};

/// Largest first.
std::vector<MeshPart> parts_of(const WeldedMesh& mesh);

} // namespace keel
