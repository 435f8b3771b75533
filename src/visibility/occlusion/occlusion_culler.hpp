#pragma once

#include "visibility/occlusion/pacing.hpp"
#include "visibility/occlusion/sweep_kernel.hpp"

#include <deque>

namespace keel {

/// Sweeps one view, in strips side by side. It keeps its memory from frame to frame.
class OcclusionCuller {
public:
    struct Counts {
        size_t in_frustum = 0;
        size_t occluders = 0;
    };

    /// Adds the nodes that may show to `found`. The scene's poses and `tree` are as they will be drawn.
    /// With `report`, it fills `list.occlusion`.
    Counts cull(SceneData& scene, const BoundsTree& tree, const View& view, const Frustum& frustum,
                const DetailChoice& detail, bool report, DrawList& list, SlotSorter& found);

private:
    std::vector<Slot> all_chosen_nodes(int strips) const;
    void report_to(SceneData& scene, const View& view, int strips, OcclusionReport& report) const;

    GroundOccluders ground_;
    std::deque<Strip> strips_;
    size_t boxes_tested_ = 0;
    /// Closing seams is dear, and among heaps of crates it gains little.
    Pacing seam_pacing_{4};
};

} // namespace keel
