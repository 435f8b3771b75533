#pragma once

#include <keel/math/shapes.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace keel {

/// A patch of surface that hides what is behind it, open or closed, in a mesh's space.
/// It is drawn as the area that is inside every edge of its front faces' outline. That is safe for any patch, and is
/// all that the patch covers if it is convex.
struct Hull {
    /// A convex polygon, counter-clockwise from the front.
    struct Face {
        vec4 plane; ///< With a unit normal. Positive in front.
        uint32_t first_corner;
        uint32_t corner_count;
    };

    /// Edges, one to a lane. Spare lanes are zero.
    struct alignas(64) EdgeBlock {
        static constexpr size_t width = 16;
        using Lanes = std::array<float, width>;

        std::array<Lanes, 3> start;
        std::array<Lanes, 3> along;
        std::array<Lanes, 4> own_plane;   ///< Of the face that runs this way along the edge.
        std::array<Lanes, 4> other_plane; ///< Of the face that runs the other way. Zero if there is none.
    };

    /// Each of `loops` lists a face's vertices. Faces are joined where they name the same two.
    Hull(std::vector<vec3> points, std::span<const std::vector<uint32_t>> loops);

    std::span<const uint32_t> corners_of(const Face& face) const {
        return std::span(corners).subspan(face.first_corner, face.corner_count);
    }

    std::vector<vec3> vertices;
    std::vector<uint32_t> corners;
    std::vector<Face> faces;
    std::vector<EdgeBlock> edges;
    size_t edge_count = 0;
    Box bounds;
    /// How far the surface that a face stands for may be from its plane, or from any point of it.
    float slack = 0;
    bool is_closed = true;
    /// Whether it is not the mesh's own surface but lies within it. See `OccluderShape::needs_view_from_above`.
    bool is_inner = false;
    /// False if an edge may span several of the mesh's, or part of one. A GPU can then leave a crack between it and
    /// another edge with the same ends.
    bool has_mesh_edges = true;
};

/// The cube from -0.5 to 0.5.
Hull cube_hull();

} // namespace keel
