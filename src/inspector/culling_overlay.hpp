#pragma once

#include <keel/scene/scene.hpp>
#include <keel/visibility/draw_list.hpp>

namespace keel {

/// Draws what culling did over a view that has just been built.
class CullingOverlay {
public:
    /// `options` are those that `list` was built with. A `culling_view` among them is drawn as its frustum.
    void add_to(DrawList& list, const CullOptions& options);

    bool bounds = false;
    bool occluders = false;
    bool buffer = false;

private:
    Scene sketch_; ///< For its painters, since the game's would show in every view.
    WorldPaint world_paint_;
    PaintList flat_paint_;
};

} // namespace keel
