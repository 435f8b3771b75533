#include "assets/occluder/flat_regions.hpp"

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

} // namespace

FlatRegions::FlatRegions(const WeldedMesh& mesh) : mesh_(mesh), seed_of_(mesh.triangle_count(), WeldedMesh::none) {}

double FlatRegions::tolerance(const MeshPart& part) const {
    constexpr double share_of_size = 1e-5;
    return 2 * mesh_.rounding + share_of_size * glm::distance(glm::dvec3(part.bounds.min), glm::dvec3(part.bounds.max));
}

std::span<const FlatRegion> FlatRegions::of(const MeshPart& part, double least_area) {
    regions_.clear();
    triangles_.clear();
    borders_.clear();
    // The regions point into these, so they must not move.
    triangles_.reserve(part.triangles.size());
    borders_.reserve(3 * part.triangles.size());
    const double flatness = tolerance(part);
    for (const uint32_t seed : part.triangles) {
        if (seed_of_[seed] != WeldedMesh::none) continue;
        FlatRegion region = grow(seed, flatness);
        if (region.area < least_area) continue;
        trace_border(region, 2 * mesh_.rounding);
        regions_.push_back(region);
    }
    return regions_;
}

FlatRegion FlatRegions::grow(uint32_t seed, double tolerance) {
    const size_t first = triangles_.size();
    const glm::dvec3 origin = mesh_.point_at(3 * seed);
    triangles_.push_back(seed);
    seed_of_[seed] = seed;
    glm::dvec3 sum = mesh_.area_vector(seed);
    for (size_t i = first; i < triangles_.size(); ++i) {
        const uint32_t first_edge = 3 * triangles_[i];
        for (uint32_t edge = first_edge; edge < first_edge + 3; ++edge) {
            const uint32_t other = mesh_.opposite[edge];
            if (other == WeldedMesh::none || seed_of_[other / 3] != WeldedMesh::none) continue;
            // The plane is that of all the triangles so far, since a small one gives it poorly.
            const double height = glm::dot(sum, mesh_.point_at(WeldedMesh::next(WeldedMesh::next(other))) - origin);
            if (height * height >= tolerance * tolerance * glm::dot(sum, sum)) continue;
            const glm::dvec3 added = mesh_.area_vector(other / 3);
            if (glm::dot(added, sum) < 0) continue;
            sum += added;
            seed_of_[other / 3] = seed;
            triangles_.push_back(other / 3);
        }
    }
    const double length = glm::length(sum);
    return {.normal = length > 0 ? sum / length : sum,
            .area = length / 2,
            .triangles = std::span(triangles_).subspan(first)};
}

bool FlatRegions::is_border(uint32_t edge) const {
    const uint32_t other = mesh_.opposite[edge];
    return other == WeldedMesh::none || seed_of_[other / 3] != seed_of_[edge / 3];
}

void FlatRegions::trace_border(FlatRegion& region, double tolerance) {
    const size_t first = borders_.size();
    for (const uint32_t triangle : region.triangles) {
        for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
            if (is_border(edge)) borders_.push_back(edge);
        }
    }
    const std::span<uint32_t> border = std::span(borders_).subspan(first);
    region.border = border;
    if (border.empty()) return;

    const auto following = [&](uint32_t edge) {
        edge = WeldedMesh::next(edge);
        while (!is_border(edge)) edge = WeldedMesh::next(mesh_.opposite[edge]);
        return edge;
    };
    size_t loop_length = 1;
    for (uint32_t edge = following(border.front()); edge != border.front(); edge = following(edge)) ++loop_length;
    if (loop_length != border.size()) return;
    for (size_t i = 1; i < border.size(); ++i) border[i] = following(border[i - 1]);
    region.is_convex = is_convex_loop(mesh_, border, region.normal, tolerance);
}

} // namespace keel
