#pragma once

#include "render/view_frame.hpp"

namespace keel {

/// Water reads the depth of what is opaque, so it starts a pass of its own. These adapt the targets of the passes
/// before that one, and its own.
gpu::Targets before_water(gpu::Targets targets);
gpu::Targets for_water(gpu::Targets targets);

/// Draws the view's waters and the decals on them. `depth` is the pass's own.
void draw_waters(const ViewFrame& frame, const gpu::Image& depth);

} // namespace keel
