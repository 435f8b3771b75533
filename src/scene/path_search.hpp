#pragma once

#include "scene/label_index.hpp"

namespace keel {

/// The node below `scope` that `Scene::find` describes, or no_slot.
Slot find_by_name_or_path(const Hierarchy& nodes, const LabelIndex& names, Slot scope, std::string_view text);

} // namespace keel
