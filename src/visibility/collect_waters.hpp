#pragma once

#include <keel/visibility/draw_list.hpp>

namespace keel {

/// Fills `list.waters`, for the list's own scene, view and options.
void collect_waters(DrawList& list);

} // namespace keel
