#include "assets/occluder/flat_regions.hpp"

#include <algorithm>

namespace keel {
namespace {

/// Whether a loop turns only left, and goes round once.
bool is_convex_loop(const WeldedMesh& mesh, std::span<const uint32_t> loop, glm::dvec3 normal, double tolerance) {
    const auto along = [&](uint32_t edge) { return mesh.point_at(WeldedMesh::next(edge)) - mesh.point_at(edge); };
    const glm::dvec3 first = along(loop.front());
    glm::dvec3 before = along(loop.back());
    int reversals = 0;
    for (const uint32_t edge : loop) {
        const glm::dvec3 after = along(edge);
        const double turn = glm::dot(glm::cross(before, after), normal);
        if (turn < 0 && turn < -tolerance * glm::length(before + after)) return false;
        reversals += (glm::dot(before, first) > 0) != (glm::dot(after, first) > 0);
        before = after;
    }
    return reversals == 2;
}

FlatRegion grow_region(const WeldedMesh& mesh, uint32_t seed, std::span<uint32_t> seeds, FlatRegions& flats) {
    std::vector<uint32_t>& triangles = flats.triangles;
    const size_t first = triangles.size();
    const glm::dvec3 origin = mesh.point_at(3 * seed);
    triangles.push_back(seed);
    seeds[seed] = seed;
    glm::dvec3 sum = mesh.area_vector(seed);
    for (size_t i = first; i < triangles.size(); ++i) {
        const uint32_t first_edge = 3 * triangles[i];
        for (uint32_t edge = first_edge; edge < first_edge + 3; ++edge) {
            const uint32_t other = mesh.opposite[edge];
            if (other == WeldedMesh::none || seeds[other / 3] != WeldedMesh::none) continue;
            // The plane is that of all the triangles so far, since a small one gives it poorly.
            const double height = glm::dot(sum, mesh.point_at(WeldedMesh::next(WeldedMesh::next(other))) - origin);
            if (height * height >= flats.tolerance * flats.tolerance * glm::dot(sum, sum)) continue;
            const glm::dvec3 added = mesh.area_vector(other / 3);
            if (glm::dot(added, sum) < 0) continue;
            sum += added;
            seeds[other / 3] = seed;
            triangles.push_back(other / 3);
        }
    }
    const double length = glm::length(sum);
    return {.normal = sum / length, .area = length / 2, .triangles = std::span(triangles).subspan(first)};
}

void trace_border(const WeldedMesh& mesh, std::span<const uint32_t> seeds, std::vector<uint32_t>& borders,
                  FlatRegion& region) {
    const auto is_border = [&](uint32_t edge) {
        const uint32_t other = mesh.opposite[edge];
        return other == WeldedMesh::none || seeds[other / 3] != seeds[edge / 3];
    };
    const size_t first = borders.size();
    for (const uint32_t triangle : region.triangles) {
        for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
            if (is_border(edge)) borders.push_back(edge);
        }
    }
    const std::span<uint32_t> border = std::span(borders).subspan(first);
    region.border = border;
    if (border.empty()) return;

    const auto following = [&](uint32_t edge) {
        edge = WeldedMesh::next(edge);
        while (!is_border(edge)) edge = WeldedMesh::next(mesh.opposite[edge]);
        return edge;
    };
    size_t loop_length = 1;
    for (uint32_t edge = following(border.front()); edge != border.front(); edge = following(edge)) ++loop_length;
    if (loop_length != border.size()) return;
    for (size_t i = 1; i < border.size(); ++i) border[i] = following(border[i - 1]);
    region.is_convex = is_convex_loop(mesh, border, region.normal, 2 * mesh.rounding);
}

} // namespace

FlatRegions flat_regions(const WeldedMesh& mesh, const MeshPart& part, double least_area, std::span<uint32_t> seeds) {
    constexpr double tolerance_by_size = 1e-5;
    FlatRegions flats;
    flats.tolerance =
        2 * mesh.rounding + tolerance_by_size * glm::distance(glm::dvec3(part.bounds.min), glm::dvec3(part.bounds.max));
    // The regions point into these, so they must not grow.
    flats.triangles.reserve(part.triangles.size());
    flats.borders.reserve(3 * part.triangles.size());
    for (const uint32_t seed : part.triangles) {
        // A triangle with no area is left for a neighbour to take in.
        if (seeds[seed] != WeldedMesh::none || mesh.area_vector(seed) == glm::dvec3(0)) continue;
        FlatRegion region = grow_region(mesh, seed, seeds, flats);
        if (region.area < least_area) {
            flats.is_complete = false;
            continue;
        }
        trace_border(mesh, seeds, flats.borders, region);
        flats.regions.push_back(region);
    }
    std::ranges::sort(flats.regions, {},
                      [](const FlatRegion& region) { return std::pair(-region.area, region.triangles[0]); });
    return flats;
}

} // namespace keel
