#include "scene/query/surfaces.hpp"

#include <keel/math/raycast.hpp>

#include "assets/triangle_tree.hpp"
#include "scene/query/placed_mesh.hpp"
#include "terrain/heightfield.hpp"

namespace keel {
namespace {

/// Takes triangles and boxes into the world, where distances are true under any shear or scale.
class SurfacePlacement {
public:
    explicit SurfacePlacement(const Affine& world)
        : linear_(mat3(world.matrix())), origin_(world.position()), is_mirrored_(glm::determinant(linear_) < 0) {
        for (int axis = 0; axis < 3; ++axis) spread_[axis] = glm::abs(linear_[axis]);
    }

    precise::Point point(const precise::Point& local) const { return linear_ * local + origin_; }
    /// Not finite if the node has been scaled flat.
    precise::Point to_local(const precise::Point& world) const { return glm::inverse(linear_) * (world - origin_); }

    precise::Block block(const precise::Block& local) const {
        return precise::Block{point(local.center), spread_ * local.half}.padded();
    }

    /// Its front stays the one that is drawn.
    precise::Face face(const precise::Point& a, const precise::Point& b, const precise::Point& c) const {
        return {point(a), point(is_mirrored_ ? c : b), point(is_mirrored_ ? b : c)};
    }

private:
    glm::dmat3 linear_;
    glm::dmat3 spread_{0};
    precise::Point origin_;
    bool is_mirrored_;
};

/// Goes down a terrain's height pyramid to the cells that a probe wants.
struct GroundSearch {
    static constexpr int fan = HeightPyramid::fan;

    static ivec2 child_of(ivec2 place, uint32_t child) { return place * fan + ivec2(child % fan, child / fan); }

    precise::Point corner(ivec2 sample, double height) const {
        const glm::dvec2 spot = field.from_grid(glm::min(sample, field.tiles().cells()));
        return {spot.x, height, spot.y};
    }
    precise::Block square(ivec2 place, int cells, double low, double high) const {
        return placement.block(precise::Block::between(corner(place * cells, low), corner((place + 1) * cells, high)));
    }
    bool has_cell(ivec2 cell) const { return glm::all(glm::lessThan(cell, field.tiles().cells())); }

    void search_node(int level, ivec2 place) const {
        const HeightPyramid::Node& node = field.pyramid().node(level, place);
        const int cells = HeightPyramid::node_cells(level) / fan;
        Shortlist<HeightPyramid::children> shortlist(probe);
        for (uint32_t child = 0; child < HeightPyramid::children; ++child) {
            const ivec2 below = child_of(place, child);
            if (!has_cell(below * cells)) continue;
            shortlist.consider(square(below, cells, node.low[child], node.high[child]), child);
        }
        shortlist.each([&](uint32_t child) {
            level > 0 ? search_node(level - 1, child_of(place, child)) : search_block(child_of(place, child));
        });
    }

    void search_block(ivec2 place) const {
        Shortlist<HeightPyramid::children> shortlist(probe);
        for (uint32_t child = 0; child < HeightPyramid::children; ++child) {
            const ivec2 below = child_of(place, child);
            if (!has_cell(below)) continue;
            const Cell cell = field.tiles().cell(below);
            const auto [low, high] = std::minmax({cell.north_west, cell.north_east, cell.south_west, cell.south_east});
            shortlist.consider(square(below, 1, low, high), child);
        }
        shortlist.each([&](uint32_t child) { test_cell(child_of(place, child)); });
    }

    void test_cell(ivec2 place) const {
        const Cell cell = field.tiles().cell(place);
        const precise::Point north_west = corner(place, cell.north_west);
        const precise::Point south_east = corner(place + 1, cell.south_east);
        probe.test(placement.face(north_west, south_east, corner(place + ivec2(1, 0), cell.north_east)), slot);
        probe.test(placement.face(north_west, corner(place + ivec2(0, 1), cell.south_west), south_east), slot);
    }

    const Heightfield& field;
    const SurfacePlacement& placement;
    Probe& probe;
    Slot slot;
};

/// Whether the ray leaves the mesh more often than it enters.
bool leaves_mesh(const Mesh& mesh, const Ray& ray) {
    int exits = 0;
    const auto count = [&](const Triangle3& triangle) {
        if (const auto hit = raycast(ray, triangle)) exits += glm::dot(hit->normal, ray.direction) > 0 ? 1 : -1;
    };
    TriangleTree::of(mesh).visit([&](const Box& box) { return ray_interval(ray, box).has_value(); }, count);
    return exits > 0;
}

} // namespace

void search_surface(SceneData& scene, const Surface& surface, Probe& probe) {
    if (surface.ground) {
        const SurfacePlacement placement(scene.poses.fresh(surface.slot));
        const GroundSearch search{*surface.ground, placement, probe, surface.slot};
        search.search_node(surface.ground->pyramid().top_level(), {0, 0});
        return;
    }
    const PlacedMesh placed = queried_mesh(scene, surface.slot);
    const SurfacePlacement placement(placed.world);
    const TriangleTree& triangles = TriangleTree::of(placed.mesh);
    const auto to_world = [&](const Box& box) { return placement.block(precise::Block::of(box)); };
    search_tree(triangles.tree(), all_layers, probe, to_world, [&](uint32_t pack) {
        for (size_t lane = 0; lane < triangles.triangle_count(pack) && probe.limit != Probe::finished; ++lane) {
            const auto [a, b, c] = triangles.packs()[pack].triangle(lane);
            const precise::Face face = placement.face(a, b, c);
            if (probe.bound(precise::Block::around(face)) <= probe.limit) probe.test(face, surface.slot);
        }
    });
}

bool mesh_encloses(SceneData& scene, Slot slot, const precise::Point& point) {
    const PlacedMesh placed = queried_mesh(scene, slot);
    const Mesh& mesh = placed.mesh;
    const vec3 local(SurfacePlacement(placed.world).to_local(point));
    if (!is_finite(local) || !contains(mesh.bounds(), local)) return false;
    // Looking six ways tells a shell with a side missing from a solid, and needs no mesh to be welded. The ways are
    // askew, so as not to run along the edges of a regular shape.
    constexpr std::array<vec3, 3> ways{{{1, 0.0137f, 0.0291f}, {0.0173f, 1, 0.0419f}, {0.0347f, 0.0113f, 1}}};
    return std::ranges::all_of(
        ways, [&](vec3 way) { return leaves_mesh(mesh, {local, way}) && leaves_mesh(mesh, {local, -way}); });
}

} // namespace keel
