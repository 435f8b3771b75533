#pragma once

#include <keel/visibility/draw_list.hpp>

namespace keel {

/// Decides which frames of one view occlusion culling is tried in. It goes by counts and never by the clock.
class OcclusionPacing {
public:
    bool is_resting() const { return rest_left_ > 0; }
    /// Whether the last try hid enough to repay it.
    bool has_paid() const { return paid_; }

    /// Call one of these after each frame.
    void note_try(const CullStats& stats);
    void note_rest(const CullStats& stats);

private:
    bool paid_ = false;
    int failures_ = 0;
    int rest_left_ = 0;
    size_t drawn_when_tried_ = 0;
};

/// Whether the list, culled by frustum alone, shows anything large enough to be worth building a tree for.
bool has_large_occluders(const DrawList& list, const View& view);

} // namespace keel
