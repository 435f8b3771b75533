#pragma once

#include "render/view_frame.hpp"

namespace keel {

/// Fills what nothing opaque has covered with the sky, unless the environment has a flat background.
void draw_sky(const ViewFrame& frame);

} // namespace keel
