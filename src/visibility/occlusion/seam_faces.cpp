#include "visibility/occlusion/seam_faces.hpp"

#include <limits>

namespace keel {

void SeamFaces::clear() {
    faces_.clear();
    edges_.clear();
    vertices_.clear();
    first_edge_from_.clear();
}

SeamFaces::Range SeamFaces::add(const PlacedHull& placed, const Affine& matrix) {
    const glm::dmat3x4 rows(placed.x_row, placed.y_row, placed.w_row);
    corners_.clear();
    for (const vec3& vertex : placed.hull->vertices) {
        corners_.push_back({glm::dvec4(vertex, 1) * rows, glm::dot(placed.depth_row, vec4(vertex, 1)), none});
    }

    const auto first = static_cast<uint32_t>(faces_.size());
    for (const Hull::Face& shape : placed.hull->faces) {
        if (add_face(placed, shape)) join_last_face(placed, matrix, first);
    }
    return {first, static_cast<uint32_t>(faces_.size())};
}

// A face is in front, and wide enough to matter, if its middle is well inside each of its edges.
bool SeamFaces::add_face(const PlacedHull& placed, const Hull::Face& shape) {
    const std::span<const uint32_t> loop = placed.hull->corners_of(shape);
    glm::dvec3 middle(0);
    float nearest = std::numeric_limits<float>::infinity();
    float farthest = -nearest;
    for (const uint32_t corner : loop) {
        middle += corners_[corner].point;
        nearest = std::min(nearest, corners_[corner].depth);
        farthest = std::max(farthest, corners_[corner].depth);
    }

    const auto first_edge = static_cast<uint32_t>(edges_.size());
    uint32_t from = loop.back();
    for (const uint32_t to : loop) {
        const HalfPlane side = glm::cross(corners_[from].point, corners_[to].point) * double{placed.handedness};
        const double slope = glm::length(glm::dvec2(side));
        const bool holds_middle = glm::dot(side, middle) > placed.margin * slope * std::abs(middle.z);
        if (!holds_middle) {
            edges_.resize(first_edge);
            return false;
        }
        edges_.push_back({.inside = inset_by(side, placed.margin),
                          .slope = static_cast<float>(slope),
                          .face = static_cast<uint32_t>(faces_.size())});
        from = to;
    }

    const float slack = placed.hull->slack * glm::length(vec3(placed.depth_row));
    faces_.push_back({&shape, first_edge, static_cast<uint32_t>(edges_.size()), nearest - slack, farthest + slack});
    return true;
}

void SeamFaces::join_last_face(const PlacedHull& placed, const Affine& matrix, uint32_t first_face_of_hull) {
    const Hull& hull = *placed.hull;
    const bool can_be_welded = hull.has_mesh_edges && !hull.is_inner;
    const std::span<const uint32_t> loop = hull.corners_of(*faces_.back().shape);
    for (const uint32_t corner : loop) {
        uint32_t& number = corners_[corner].number;
        if (number != none) continue;
        number = can_be_welded ? vertices_.number_of(matrix, hull.vertices[corner]) : vertices_.unshared_number();
        if (number == first_edge_from_.size()) first_edge_from_.push_back(none);
    }

    uint32_t index = faces_.back().first_edge;
    uint32_t from = corners_[loop.back()].number;
    for (const uint32_t corner : loop) {
        const uint32_t to = corners_[corner].number;
        const bool is_reversed = placed.handedness < 0;
        join(index++, is_reversed ? to : from, is_reversed ? from : to, first_face_of_hull);
        from = to;
    }
}

void SeamFaces::join(uint32_t index, uint32_t start, uint32_t end, uint32_t first_face_of_hull) {
    Edge& added = edges_[index];
    for (uint32_t other = first_edge_from_[end]; other != none; other = edges_[other].next_from_start) {
        if (edges_[other].end_vertex != start) continue;
        const auto link = edges_[other].face >= first_face_of_hull ? &Edge::twin : &Edge::weld;
        if (added.*link != none || edges_[other].*link != none) continue;
        added.*link = other;
        edges_[other].*link = index;
    }
    added.end_vertex = end;
    added.next_from_start = first_edge_from_[start];
    first_edge_from_[start] = index;
}

} // namespace keel
