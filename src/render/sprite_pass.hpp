#pragma once

#include "render/view_frame.hpp"

namespace keel {

/// Draws a view's sprites in their order, tested against its depth but writing none.
void draw_sprites(const ViewFrame& frame);

} // namespace keel
