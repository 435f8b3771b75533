#pragma once

#include "render/view_frame.hpp"

namespace keel {

/// Throws if a batch reaches past the list's indices, or an index past its vertices.
void check_paint(const PaintList& list);

/// Draws a list whose positions are pixels of an area of `size`, with no depth test.
void draw_screen_paint(const PassFrame& frame, const PaintList& list, ivec2 size);
/// Draws what is painted in the view's world, and then what is painted on the view.
void draw_view_paint(const ViewFrame& frame);

} // namespace keel
