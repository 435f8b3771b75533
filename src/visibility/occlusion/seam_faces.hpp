#pragma once

#include "visibility/occlusion/placed_hull.hpp"
#include "visibility/occlusion/seam_vertices.hpp"

namespace keel {

/// `side`, moved inward by `margin` cells.
inline HalfPlane inset_by(const HalfPlane& side, double margin) {
    return {side.x, side.y, side.z - margin * glm::length(glm::dvec2(side))};
}

/// The front faces of some hulls in the picture, and which of their edges the GPU draws as one.
class SeamFaces {
public:
    static constexpr uint32_t none = ~0u;

    struct Edge {
        HalfPlane inside; ///< Inset by the hull's margin.
        float slope;      ///< How much `inside` grows in one cell.
        uint32_t face;
        /// The edges that run the other way between the same two vertices: in the same hull, and in another.
        uint32_t twin = none;
        uint32_t weld = none;
        uint32_t end_vertex;
        uint32_t next_from_start;
    };

    struct Face {
        const Hull::Face* shape;
        uint32_t first_edge;
        uint32_t end_edge;
        float nearest;
        float farthest;
    };

    /// From the first of a hull's faces to one past the last.
    struct Range {
        uint32_t first;
        uint32_t end;
    };

    void clear();

    /// `matrix` is the one that the GPU is given. Faces that are all but edge-on are left out.
    Range add(const PlacedHull& placed, const Affine& matrix);

    size_t face_count() const { return faces_.size(); }
    const Face& face(uint32_t index) const { return faces_[index]; }
    const Edge& edge(uint32_t index) const { return edges_[index]; }

private:
    struct Corner {
        glm::dvec3 point; ///< As (x, y, w).
        float depth;
        uint32_t number;
    };

    bool add_face(const PlacedHull& placed, const Hull::Face& shape);
    void join_last_face(const PlacedHull& placed, const Affine& matrix, uint32_t first_face_of_hull);
    void join(uint32_t index, uint32_t start, uint32_t end, uint32_t first_face_of_hull);

    std::vector<Face> faces_;
    std::vector<Edge> edges_;
    SeamVertices vertices_;
    std::vector<uint32_t> first_edge_from_;
    /// Of the hull that is being added.
    std::vector<Corner> corners_;
};

} // namespace keel
