#pragma once

#include "editor/tool.hpp"

namespace keel {

/// Edits the Route of the active node.
std::unique_ptr<Tool> make_path_tool();

} // namespace keel
