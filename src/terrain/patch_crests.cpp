#include "terrain/patch_crests.hpp"

#include <bit>

namespace keel {
namespace {

/// A bit for each cell that faces the eye, by rows or by columns. An empty one comes before the first and after the
/// last.
using FacingCells = std::array<uint32_t, PatchMesh::side + 1>;

std::array<FacingCells, 2> find_facing_cells(const PatchMesh& mesh, const GroundSight& sight) {
    std::array<FacingCells, 2> facing{};
    GridRect{{0, 0}, mesh.cells()}.for_each([&](ivec2 cell) {
        const vec3 up = glm::cross(mesh[cell + 1] - mesh[cell], mesh[cell + ivec2(1, 0)] - mesh[cell + ivec2(0, 1)]);
        const uint32_t faces = glm::dot(up, sight.toward_eye(mesh[cell])) > 0 ? 1 : 0;
        facing[0][cell.y + 1] |= faces << cell.x;
        facing[1][cell.x + 1] |= faces << cell.y;
    });
    return facing;
}

void visit_runs(std::span<const vec3> line, int along, uint32_t edges, FunctionRef<void(const Crest&)> visit) {
    edges &= (1U << (line.size() - 1)) - 1;
    while (edges != 0) {
        const int first = std::countr_zero(edges);
        const int last = first + std::countr_one(edges >> first);
        visit({line, along, first, last});
        edges = edges >> last << last;
    }
}

// A line bends where it meets an edge of the patch that has collapsed further than the rest.
void visit_straight_parts(std::span<const vec3> line, int along, uint32_t edges,
                          FunctionRef<void(const Crest&)> visit) {
    const auto bends = [&](size_t edge) { return line[edge][2 - along] != line[edge + 1][2 - along]; };
    const size_t last_edge = line.size() - 2;
    const size_t first = bends(0) ? 1 : 0;
    const size_t end = bends(last_edge) ? last_edge : last_edge + 1;
    visit_runs(line.first(first + 1), along, edges, visit);
    visit_runs(line.subspan(first, end - first + 1), along, edges >> first, visit);
    visit_runs(line.subspan(end), along, edges >> end, visit);
}

} // namespace

void visit_crests(const PatchMesh& mesh, const GroundSight& sight, FunctionRef<void(const Crest&)> visit) {
    const std::array<FacingCells, 2> facing = find_facing_cells(mesh, sight);
    std::array<vec3, PatchMesh::side> line;
    for (const int axis : {0, 1}) {
        const ivec2 forward(1 - axis, axis);
        const ivec2 sideways(axis, 1 - axis);
        for (int index = 0; index <= mesh.cells()[1 - axis]; ++index) {
            const uint32_t before = facing[axis][index];
            const uint32_t after = facing[axis][index + 1];
            const bool eye_is_before = sight.toward_eye(mesh[sideways * index + forward])[2 - 2 * axis] < 0;
            const uint32_t edges = eye_is_before ? before & ~after : after & ~before;
            if (edges == 0) continue;
            const int count = mesh.cells()[axis] + 1;
            for (int i = 0; i < count; ++i) line[i] = mesh[sideways * index + forward * i];
            visit_straight_parts(std::span(line).first(count), 2 * axis, edges, visit);
        }
    }
}

} // namespace keel
