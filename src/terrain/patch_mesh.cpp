#include "terrain/patch_mesh.hpp"

#include <glm/gtc/bitfield.hpp>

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

uint32_t curve_order(ivec2 cell) {
    return glm::bitfieldInterleave(glm::u16vec2(cell / DetailTree::patch_cells));
}

bool overlap_in_plan(const Box& first, const Box& second) {
    return first.min.x <= second.max.x && second.min.x <= first.max.x && first.min.z <= second.max.z &&
           second.min.z <= first.max.z;
}

} // namespace

vec3 drawn_vertex(const PatchView& shown, const Patch& patch, ivec2 vertex) {
    return collapsed(patch, vertex, sample_under(shown, patch, vertex), sample_under(shown, patch, vertex & ~1));
}

void visit_triangles_near(const PatchView& shown, const Patch& patch, const Box& box,
                          FunctionRef<void(const GroundTriangle&, const Box& bounds, const glm::dvec3& up)> visit) {
    const auto offer = [&](const GroundTriangle& triangle) {
        Box bounds;
        for (const vec3& corner : triangle) bounds.include(corner);
        const glm::dvec3 first = triangle[0];
        const glm::dvec3 up = glm::cross(glm::dvec3(triangle[1]) - first, glm::dvec3(triangle[2]) - first);
        if (overlap_in_plan(bounds, box) && up != glm::dvec3(0)) visit(triangle, bounds, up);
    };
    const vec2 origin = patch.origin - shown.placement.anchor;
    const auto cell_at = [&](const vec3& point) { return ivec2(vec2(point.x, point.z) - origin) / patch.step; };
    // As it collapses, a cell stretches back over the one before it.
    const GridRect cells{cell_at(box.min), cell_at(box.max) + 2};
    cells.clipped(ivec2(DetailTree::patch_cells)).for_each([&](ivec2 cell) {
        const auto corner = [&](int x, int z) { return drawn_vertex(shown, patch, cell + ivec2(x, z)); };
        const vec3 north_west = corner(0, 0);
        const vec3 south_east = corner(1, 1);
        offer({north_west, corner(0, 1), south_east});
        offer({north_west, south_east, corner(1, 0)});
    });
}

DrawnSurface::DrawnSurface(const PatchView& shown) : shown_(&shown) {
    entries_.reserve(shown.patches.size());
    for (const Patch& patch : shown.patches) entries_.push_back({curve_order(patch.origin), &patch});
    std::ranges::sort(entries_, {}, &Entry::order);
}

const Patch* DrawnSurface::patch_over(const Box& box) const {
    const ivec2 cells = shown_->field.tiles().cells();
    const ivec2 anchor = shown_->placement.anchor;
    const vec2 middle = vec2(box.center().x, box.center().z) + vec2(anchor);
    const uint32_t order = curve_order(glm::clamp(middle, vec2(0), vec2(cells - 1)));
    const auto next = std::ranges::upper_bound(entries_, order, {}, &Entry::order);
    if (next == entries_.begin()) return nullptr;
    const Patch* patch = (next - 1)->patch;
    const Box whole = patch->box(cells, anchor);
    return overlap_in_plan(whole, {box.min, box.min}) && overlap_in_plan(whole, {box.max, box.max}) ? patch : nullptr;
}

std::optional<vec3> DrawnSurface::reach_under(const vec3& from, int axis, float length) const {
    vec3 to = from;
    to[axis] += length;
    const Box line{glm::min(from, to), glm::max(from, to)};
    const Patch* patch = is_finite(to) ? patch_over(line) : nullptr;
    if (patch == nullptr) return std::nullopt;

    double least_rise = std::numeric_limits<double>::infinity();
    const auto include = [&](const GroundTriangle&, const Box&, const glm::dvec3& up) {
        least_rise = std::min(least_rise, up.y > 0 ? -length * up[axis] / up.y : -double{max_ground_height});
    };
    visit_triangles_near(*shown_, *patch, line, include);
    to.y += static_cast<float>(least_rise);
    if (!is_finite(to)) return std::nullopt;
    return to;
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
