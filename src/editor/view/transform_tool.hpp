#pragma once

#include "editor/tool.hpp"

namespace keel {

enum class Gizmo { None, Move, Rotate, Scale };

/// Selects with clicks and boxes, and changes the selection's poses with the gizmo.
std::unique_ptr<Tool> make_transform_tool(Gizmo gizmo);

} // namespace keel
