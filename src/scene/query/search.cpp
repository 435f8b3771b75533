#include "scene/query/search.hpp"

#include <keel/terrain/terrain.hpp>

namespace keel {
namespace {

/// Wants the boxes that hold a point, and no triangles.
class PointProbe : public Probe {
public:
    explicit PointProbe(const precise::Point& point) : point_(point) {}

    double bound(const precise::Block& block) const override {
        return block.offset_to(point_) == precise::Point(0) ? 0 : never;
    }
    precise::Block region() const override { return precise::Block{point_}.padded(); }
    void test(const precise::Face& /*face*/, Slot /*slot*/) override {}

private:
    precise::Point point_;
};

} // namespace

SurfaceSearch::SurfaceSearch(const Scene& scene, const Query& query, const char* call)
    : scene_(scene.data()), filter_(scene_, query, call), tree_(scene_.index.fresh()) {}

void SurfaceSearch::run(Probe& probe) const {
    each(probe, [&](const Surface& surface) { search_surface(scene_, surface, probe); });
}

void SurfaceSearch::each(const Probe& probe, FunctionRef<void(const Surface&)> visit) const {
    each_ground(visit);
    each_mesh(probe, visit);
}

void SurfaceSearch::each_ground(FunctionRef<void(const Surface&)> visit) const {
    for (const AttachmentStore::Listed& listed : scene_.terrains) {
        if (!listed.value || !filter_.accepts(listed.slot)) continue;
        const Terrain& terrain = static_cast<detail::Attached<Terrain>*>(listed.value)->value;
        const Surface surface{listed.slot, terrain.heightfield().get()};
        if (is_finite(scene_.poses.fresh(listed.slot).matrix()) && (!admits || admits(surface))) visit(surface);
    }
}

void SurfaceSearch::each_mesh(const Probe& probe, FunctionRef<void(const Surface&)> visit) const {
    const auto as_it_is = [](const Box& box) { return precise::Block::of(box); };
    search_tree(tree_, layers(), probe, region_in_floats(probe.region()), as_it_is, [&](Slot slot) {
        if (sees_mesh(slot)) visit({slot});
    });
}

std::vector<Slot> SurfaceSearch::solids_around(const precise::Point& point) const {
    std::vector<Slot> solids;
    each_mesh(PointProbe(point), [&](const Surface& surface) {
        const bool may_be_a_room = scene_.looks[scene_.appearances[surface.slot].look].material.double_sided;
        if (!may_be_a_room && mesh_encloses(scene_, surface.slot, point)) solids.push_back(surface.slot);
    });
    std::ranges::sort(solids);
    return solids;
}

} // namespace keel
