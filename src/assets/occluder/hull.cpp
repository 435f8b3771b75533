#include "assets/occluder/hull.hpp"

#include <map>

namespace keel {
namespace {

/// Newell's method, which any corner being nearly straight does not upset.
glm::dvec4 plane_of_loop(std::span<const vec3> points, std::span<const uint32_t> loop) {
    const glm::dvec3 first = points[loop.front()];
    glm::dvec3 normal(0);
    for (size_t i = 2; i < loop.size(); ++i) {
        normal += glm::cross(glm::dvec3(points[loop[i - 1]]) - first, glm::dvec3(points[loop[i]]) - first);
    }
    const double length = glm::length(normal);
    return length > 0 ? glm::dvec4(normal, -glm::dot(normal, first)) / length : glm::dvec4(0);
}

struct HullEdge {
    uint32_t from;
    uint32_t to;
    vec4 own_plane;
    vec4 other_plane{0};
};

void add_edge(Hull& hull, const HullEdge& edge) {
    const size_t lane = hull.edge_count++ % Hull::EdgeBlock::width;
    if (lane == 0) hull.edges.emplace_back();
    Hull::EdgeBlock& block = hull.edges.back();
    for (int axis = 0; axis < 3; ++axis) {
        block.start[axis][lane] = hull.vertices[edge.from][axis];
        block.along[axis][lane] = hull.vertices[edge.to][axis] - hull.vertices[edge.from][axis];
    }
    for (int term = 0; term < 4; ++term) {
        block.own_plane[term][lane] = edge.own_plane[term];
        block.other_plane[term][lane] = edge.other_plane[term];
    }
}

void join_faces(Hull& hull) {
    std::multimap<std::pair<uint32_t, uint32_t>, vec4> unpaired;
    for (const Hull::Face& face : hull.faces) {
        uint32_t from = hull.corners_of(face).back();
        for (const uint32_t to : hull.corners_of(face)) {
            if (const auto other = unpaired.find({to, from}); other != unpaired.end()) {
                add_edge(hull, {from, to, face.plane, other->second});
                unpaired.erase(other);
            } else {
                unpaired.emplace(std::pair(from, to), face.plane);
            }
            from = to;
        }
    }
    for (const auto& [ends, plane] : unpaired) add_edge(hull, {ends.first, ends.second, plane});
    hull.is_closed = unpaired.empty();
}

} // namespace

Hull::Hull(std::vector<vec3> points, std::span<const std::vector<uint32_t>> loops) : vertices(std::move(points)) {
    for (const std::vector<uint32_t>& loop : loops) {
        const vec4 plane = plane_of_loop(vertices, loop);
        faces.push_back({plane, static_cast<uint32_t>(corners.size()), static_cast<uint32_t>(loop.size())});
        for (const uint32_t corner : loop) {
            corners.push_back(corner);
            bounds.include(vertices[corner]);
            const double off_plane = glm::dot(glm::dvec4(plane), glm::dvec4(vertices[corner], 1));
            slack = std::max(slack, static_cast<float>(std::abs(off_plane)));
        }
    }
    join_faces(*this);
}

Hull cube_hull() {
    std::vector<vec3> points;
    points.reserve(8);
    for (int corner = 0; corner < 8; ++corner) points.push_back(vec3(corner & 1, corner >> 1 & 1, corner >> 2) - 0.5f);
    const std::vector<std::vector<uint32_t>> loops{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                                   {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    return {std::move(points), loops};
}

} // namespace keel
