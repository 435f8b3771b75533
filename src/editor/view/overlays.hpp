#pragma once

#include "editor/tool.hpp"

namespace keel {

/// Draws what only the editor shows: the grid, outlines of the selection, icons, routes and the compass. Call it once a
/// frame, before the tool's `draw`.
void draw_overlays(const ToolContext& context, bool grid);

} // namespace keel
