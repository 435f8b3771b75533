#include "terrain/patch_mesh.hpp"

namespace keel {
namespace {

vec3 sample_under(const PatchView& shown, const Patch& patch, ivec2 vertex) {
    const HeightTiles& tiles = shown.field.tiles();
    const ivec2 place = glm::min(patch.origin + vertex * patch.step, tiles.cells());
    const ivec2 plan = place - shown.placement.anchor;
    return {plan.x, tiles.sample(place), plan.y};
}

vec3 collapsed(const Patch& patch, ivec2 vertex, const vec3& own, const vec3& even) {
    constexpr int last = DetailTree::patch_cells;
    float collapse = patch.collapse;
    if (vertex.x % last == 0) collapse = patch.edge_collapse[vertex.x / last];
    if (vertex.y % last == 0) collapse = patch.edge_collapse[2 + vertex.y / last];
    return collapse < 1 ? own + (even - own) * collapse : even;
}

} // namespace

vec3 drawn_vertex(const PatchView& shown, const Patch& patch, ivec2 vertex) {
    return collapsed(patch, vertex, sample_under(shown, patch, vertex), sample_under(shown, patch, vertex & ~1));
}

PatchMesh::PatchMesh(const PatchView& shown, const Patch& patch) {
    // In pairs, because only even vertices are sure to stay on the edge.
    const ivec2 pairs = GridRect{{0, 0}, shown.field.tiles().cells() - patch.origin}.coarsened(2 * patch.step).end;
    cells_ = glm::min(2 * pairs, DetailTree::patch_cells);
    const GridRect all{{0, 0}, cells_ + 1};
    all.for_each([&](ivec2 at) { vertices_[at.y * side + at.x] = sample_under(shown, patch, at); });
    if (patch.edge_collapse == vec4(0) && patch.collapse == 0) return;
    all.for_each(
        [&](ivec2 at) { vertices_[at.y * side + at.x] = collapsed(patch, at, (*this)[at], (*this)[at & ~1]); });
}

} // namespace keel
