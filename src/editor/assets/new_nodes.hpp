#pragma once

#include "editor/document.hpp"

namespace keel {

/// `name`, or else the first of "name 2", "name 3"... that no node of the level has.
std::string unused_node_name(const Scene& scene, const std::string& name);

/// Has `make` add a subtree, then names it distinctly, records it as one step and selects it.
Node add_named_node(Document& document, const std::string& name, FunctionRef<Node()> make);

} // namespace keel
