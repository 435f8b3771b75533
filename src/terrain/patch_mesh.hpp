#pragma once

#include <keel/core/function_ref.hpp>

#include "terrain/patch_view.hpp"

#include <array>

namespace keel {

/// The vertex of a patch at a column and row from 0 to 16, where terrain.vert puts it, in grid space less the anchor.
vec3 drawn_vertex(const PatchView& shown, const Patch& patch, ivec2 vertex);

/// Counter-clockwise from above.
using GroundTriangle = std::array<vec3, 3>;

/// Visits the triangles of a patch that may lie straight above or below a box within it, but for any with no area.
void visit_triangles_near(const PatchView& shown, const Patch& patch, const Box& box,
                          FunctionRef<void(const GroundTriangle&, const Box& bounds, const glm::dvec3& up)> visit);

/// Follows the drawn ground from one patch into the next.
class DrawnSurface {
public:
    explicit DrawnSurface(const PatchView& shown);

    /// A point `length` along an axis (0 or 2) from one on the ground, such that the straight line between them never
    /// rises above it. The length may be negative. Nothing unless one drawn patch lies over all of the line.
    std::optional<vec3> reach_under(const vec3& from, int axis, float length) const;

private:
    struct Entry {
        uint32_t order; ///< Of the patch's first cell on a Z-shaped curve, where its other cells follow.
        const Patch* patch;
    };

    const Patch* patch_over(const Box& box) const;

    const PatchView* shown_;
    std::vector<Entry> entries_;
};

/// All the vertices of one patch, as `drawn_vertex` gives them.
class PatchMesh {
public:
    static constexpr int side = DetailTree::patch_cells + 1;

    PatchMesh(const PatchView& shown, const Patch& patch);

    /// Fewer than 16 each way where the grid's edge cuts the patch short.
    ivec2 cells() const { return cells_; }
    const vec3& operator[](ivec2 vertex) const { return vertices_[vertex.y * side + vertex.x]; }

private:
    ivec2 cells_;
    std::array<vec3, size_t{side} * side> vertices_;
};

} // namespace keel
