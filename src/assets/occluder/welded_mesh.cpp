#include "assets/occluder/welded_mesh.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace keel {
namespace {

constexpr uint32_t unjoined = WeldedMesh::none;

uint64_t hash_of_place(vec3 point) {
    constexpr uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    uint64_t hash = 0;
    for (int axis = 0; axis < 3; ++axis) {
        // Adding zero turns -0 into 0.
        hash = (std::rotl(hash, 32) ^ std::bit_cast<uint32_t>(point[axis] + 0.0f)) * golden_ratio;
    }
    return hash >> 32;
}

void weld_corners(WeldedMesh& mesh, std::span<const vec3> positions, std::span<const uint32_t> indices) {
    std::vector<uint32_t> welded(positions.size(), unjoined);
    std::vector<uint32_t> table(std::bit_ceil(2 * std::min(positions.size(), indices.size())), unjoined);
    const auto point_of = [&](uint32_t vertex) {
        if (welded[vertex] != unjoined) return welded[vertex];
        const vec3 place = positions[vertex];
        size_t slot = hash_of_place(place) & (table.size() - 1);
        while (table[slot] != unjoined && mesh.points[table[slot]] != place) slot = (slot + 1) & (table.size() - 1);
        if (table[slot] == unjoined) {
            table[slot] = static_cast<uint32_t>(mesh.points.size());
            mesh.points.push_back(place);
            mesh.bounds.include(place);
        }
        return welded[vertex] = table[slot];
    };
    mesh.corners.reserve(indices.size());
    for (size_t first = 0; first < indices.size(); first += 3) {
        const uint32_t a = point_of(indices[first]);
        const uint32_t b = point_of(indices[first + 1]);
        const uint32_t c = point_of(indices[first + 2]);
        if (a == b || b == c || c == a) continue;
        for (const uint32_t corner : {a, b, c}) mesh.corners.push_back(corner);
    }
}

/// Calls `visit` with each set of edges that join the same two points, as those that run one way and the others.
template <class Visit>
void for_each_edge_bundle(const WeldedMesh& mesh, Visit&& visit) {
    const auto edge_count = static_cast<uint32_t>(mesh.corners.size());
    std::vector<uint32_t> ends(mesh.points.size() + 1);
    for (uint32_t edge = 0; edge < edge_count; ++edge) ++ends[std::min(mesh.corners[edge], mesh.end_of(edge)) + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());

    // Listed under the lower point: the higher point, the direction and the edge, from the top bit down.
    std::vector<uint64_t> keys(edge_count);
    for (uint32_t edge = 0; edge < edge_count; ++edge) {
        const uint64_t from = mesh.corners[edge];
        const uint64_t to = mesh.end_of(edge);
        keys[ends[std::min(from, to)]++] = std::max(from, to) << 33 | uint64_t{from > to} << 32 | edge;
    }
    uint64_t* first = keys.data();
    for (const uint32_t end : ends) {
        uint64_t* const stop = keys.data() + end;
        std::sort(first, stop);
        while (first != stop) {
            const uint64_t rising = *first >> 33 << 1;
            uint64_t* middle = first;
            while (middle != stop && *middle >> 32 == rising) ++middle;
            uint64_t* last = middle;
            while (last != stop && *last >> 32 == rising + 1) ++last;
            visit(std::span(first, middle), std::span(middle, last));
            first = last;
        }
    }
}

uint32_t far_corner(uint64_t key) {
    return WeldedMesh::next(WeldedMesh::next(static_cast<uint32_t>(key)));
}

/// Higher for a flatter join, and of two that bend as much, for the convex one.
double join_merit(const WeldedMesh& mesh, uint32_t edge, uint32_t other) {
    constexpr double convex_bonus = 1e-3;
    const glm::dvec3 own = mesh.area_vector(edge / 3);
    const glm::dvec3 others = mesh.area_vector(other / 3);
    const double lengths = glm::length(own) * glm::length(others);
    const bool is_convex = glm::dot(own, mesh.point_at(far_corner(other)) - mesh.point_at(edge)) < 0;
    return (lengths > 0 ? glm::dot(own, others) / lengths : 0) + (is_convex ? convex_bonus : 0);
}

void join_pair(WeldedMesh& mesh, uint64_t key, uint64_t other_key) {
    const auto edge = static_cast<uint32_t>(key);
    const auto other = static_cast<uint32_t>(other_key);
    mesh.opposite[edge] = other;
    mesh.opposite[other] = edge;
}

void join_bundle(WeldedMesh& mesh, std::span<uint64_t> rising, std::span<uint64_t> falling) {
    constexpr size_t most_compared = 16;
    while (!rising.empty() && !falling.empty()) {
        const size_t choices = rising.size() * falling.size();
        if (choices > 1 && choices <= most_compared) {
            double best = -2;
            std::pair chosen(rising.begin(), falling.begin());
            for (auto edge = rising.begin(); edge != rising.end(); ++edge) {
                for (auto other = falling.begin(); other != falling.end(); ++other) {
                    const double merit = join_merit(mesh, static_cast<uint32_t>(*edge), static_cast<uint32_t>(*other));
                    if (merit > best) chosen = {edge, other};
                    best = std::max(best, merit);
                }
            }
            std::iter_swap(rising.begin(), chosen.first);
            std::iter_swap(falling.begin(), chosen.second);
        }
        join_pair(mesh, rising.front(), falling.front());
        rising = rising.subspan(1);
        falling = falling.subspan(1);
    }
}

/// Returns the triangles that repeat an earlier one.
std::vector<uint32_t> join_edges(WeldedMesh& mesh) {
    mesh.opposite.assign(mesh.corners.size(), unjoined);
    std::vector<uint32_t> repeats;
    const auto third_point = [&](uint64_t key) { return mesh.corners[far_corner(key)]; };
    for_each_edge_bundle(mesh, [&](std::span<uint64_t> rising, std::span<uint64_t> falling) {
        // Every triangle has a rising edge.
        if (rising.size() > 1)
            std::ranges::sort(rising, {}, [&](uint64_t key) { return std::pair(third_point(key), key); });
        for (size_t i = 1; i < rising.size(); ++i) {
            if (third_point(rising[i]) == third_point(rising[i - 1])) repeats.push_back(far_corner(rising[i]) / 3);
        }
        join_bundle(mesh, rising, falling);
    });
    return repeats;
}

} // namespace

WeldedMesh::WeldedMesh(std::span<const vec3> positions, std::span<const uint32_t> indices) {
    weld_corners(*this, positions, indices);
    if (corners.empty()) return;
    const vec3 reach = glm::max(glm::abs(bounds.min), glm::abs(bounds.max));
    rounding = 2.0 * std::numeric_limits<float>::epsilon() * std::max({reach.x, reach.y, reach.z});

    const std::vector<uint32_t> repeats = join_edges(*this);
    if (repeats.empty()) return;
    for (const uint32_t triangle : repeats) std::fill_n(&corners[3 * triangle], 3, none);
    std::erase(corners, none);
    join_edges(*this);
}

std::vector<MeshPart> parts_of(const WeldedMesh& mesh) {
    std::vector<MeshPart> parts;
    std::vector<uint8_t> is_taken(mesh.triangle_count());
    for (uint32_t seed = 0; seed < mesh.triangle_count(); ++seed) {
        if (std::exchange(is_taken[seed], 1)) continue;
        MeshPart& part = parts.emplace_back();
        part.triangles.push_back(seed);
        for (size_t i = 0; i < part.triangles.size(); ++i) {
            part.area += glm::length(mesh.area_vector(part.triangles[i])) / 2;
            const uint32_t first_edge = 3 * part.triangles[i];
            for (uint32_t edge = first_edge; edge < first_edge + 3; ++edge) {
                part.bounds.include(mesh.points[mesh.corners[edge]]);
                const uint32_t other = mesh.opposite[edge];
                if (other == unjoined) {
                    part.open_edges.push_back(edge);
                } else if (!std::exchange(is_taken[other / 3], 1)) {
                    part.triangles.push_back(other / 3);
                }
            }
        }
    }
    std::ranges::sort(parts, {}, [](const MeshPart& part) { return std::pair(-part.area, part.triangles[0]); });
    return parts;
}

} // namespace keel
