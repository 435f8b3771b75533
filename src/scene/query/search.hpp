#pragma once

#include "scene/query/filter.hpp"
#include "scene/query/surfaces.hpp"

#include <functional>

namespace keel {

/// The meshes and terrains that one query sees. It is good while the scene does not change.
class SurfaceSearch {
public:
    /// `call` is what errors name.
    SurfaceSearch(const Scene& scene, const Query& query, const char* call);

    /// Shows the probe every triangle that it wants.
    void run(Probe& probe) const;
    /// Visits each terrain, and each mesh whose box the probe wants. Their order depends on the shape of the tree.
    void each(const Probe& probe, FunctionRef<void(const Surface&)> visit) const;
    void each_ground(FunctionRef<void(const Surface&)> visit) const;
    /// Whether to look at a mesh that the tree gave for `layers()`.
    bool sees_mesh(Slot slot) const { return !filter_.ignores(slot) && (!admits || admits({slot})); }

    /// The meshes that the point is inside, by slot, leaving out those that are drawn from within.
    std::vector<Slot> solids_around(const precise::Point& point) const;

    SceneData& scene() const { return scene_; }
    const BoundsTree& tree() const { return tree_; }
    LayerMask layers() const { return filter_.layers(); }

    /// If set, narrows what it sees.
    std::function<bool(const Surface&)> admits;

private:
    void each_mesh(const Probe& probe, FunctionRef<void(const Surface&)> visit) const;

    SceneData& scene_;
    QueryFilter filter_;
    const BoundsTree& tree_;
};

} // namespace keel
