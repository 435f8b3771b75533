#pragma once

#include "terrain/patch_view.hpp"

#include <array>

namespace keel {

/// The vertex of a patch at a column and row from 0 to 16, where terrain.vert puts it, in grid space less the anchor.
vec3 drawn_vertex(const PatchView& shown, const Patch& patch, ivec2 vertex);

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
