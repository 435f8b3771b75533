#pragma once

#include "editor/document.hpp"

namespace keel {

/// Those of the nodes that are in the level, in the order given.
std::vector<Node> nodes_in_level(std::span<const Node> nodes);

/// Call it in an open step, before recording. If the step is still empty, undoing or redoing it will first bring back
/// the present selection.
void remember_selection(Document& document);

} // namespace keel
